//! Gets a formula's LaTeX back from what MathJax, KaTeX or the site has made of it.

use percent_encoding::percent_decode_str;
use scraper::ElementRef;

use super::tree::has_class;
use crate::page::PICTURE;

const MATHJAX_FRAMES: [&str; 6] =
    ["MathJax", "MathJax_CHTML", "MathJax_SVG", "MathJax_MathML", "MathJax_Preview", "mjx-chtml"];

/// MathJax 2 keeps each source in a script, but a page that is saved as one file loses its scripts.
pub fn has_scripts(root: ElementRef) -> bool {
    root.descendent_elements().any(is_script)
}

fn is_script(element: ElementRef) -> bool {
    element.value().name() == "script" && element.attr("type").is_some_and(|kind| kind.starts_with("math/tex"))
}

/// Whether its own text is a formula, unless a browser has replaced that.
pub fn is_source(element: ElementRef) -> bool {
    element.value().name() == "var"
        || has_class(element, &["tex-span", "math-inline", "math-display", "math", "mathjax-tex"])
}

pub fn without_marks(source: &str) -> &str {
    let source = source.trim();
    let inside = |opening, closing| source.strip_prefix(opening)?.strip_suffix(closing);
    inside("\\(", "\\)").or(inside("\\[", "\\]")).unwrap_or(source)
}

/// The text that stands for the element, if it shows a formula.
pub fn rendered(element: ElementRef, has_scripts: bool) -> Option<String> {
    let name = element.value().name();
    let is_frame = has_class(element, &MATHJAX_FRAMES);
    let source = match name {
        _ if is_script(element) => Some(element.text().collect()),
        "img" => return picture(element),
        _ if is_frame && name != "mjx-container" && (has_scripts || has_class(element, &["MathJax_Preview"])) => {
            return Some(String::new());
        }
        _ if is_frame || name == "math" || has_class(element, &["katex"]) => {
            element.descendent_elements().find(|it| it.value().name() == "math").map(source_of)
        }
        _ => return None,
    };
    Some(source.map_or(PICTURE.to_owned(), |source: String| format!("${}$", source.trim())))
}

/// Nowcoder and many blogs have the source in the picture's address, and mostly in its `alt` too.
fn picture(image: ElementRef) -> Option<String> {
    let address = image.attr("src").unwrap_or_default();
    let in_address = ["equation?tex=", "latex?"].iter().find_map(|mark| Some(address.split_once(mark)?.1));
    let is_formula =
        in_address.is_some() || address.contains("/equation") || has_class(image, &["tex-formula", "mathcode", "tex"]);
    let alt = image.attr("alt").filter(|alt| !alt.trim().is_empty()).map(str::to_owned);
    let source =
        alt.or_else(|| Some(percent_decode_str(in_address?.split('&').next()?).decode_utf8_lossy().into_owned()));
    is_formula.then(|| source.map_or(PICTURE.to_owned(), |source| format!("${}$", source.trim().trim_matches('$'))))
}

fn source_of(math: ElementRef) -> String {
    let annotation = math.descendent_elements().find(|it| it.value().name() == "annotation");
    let given = annotation.map(|it| it.text().collect()).or(math.attr("alttext").map(str::to_owned));
    given.unwrap_or_else(|| latex(math))
}

/// Of an element of MathML.
fn latex(element: ElementRef) -> String {
    let parts: Vec<_> = element.child_elements().map(latex).collect();
    let own = || element.text().collect::<String>().trim().replace(['\u{2061}', '\u{2062}'], "");
    match (element.value().name(), &parts[..]) {
        ("msub" | "munder", [base, index]) => format!("{base}_{{{index}}}"),
        ("msup" | "mover", [base, power]) => format!("{base}^{{{power}}}"),
        ("msubsup" | "munderover", [base, index, power]) => format!("{base}_{{{index}}}^{{{power}}}"),
        ("mfrac", [above, below]) => format!("\\frac{{{above}}}{{{below}}}"),
        ("msqrt", _) => format!("\\sqrt{{{}}}", parts.concat()),
        ("mspace", _) => "\\,".to_owned(),
        ("mtext" | "mi", []) if element.attr("mathvariant") == Some("monospace") => format!("\\texttt{{{}}}", own()),
        ("mtext", []) => format!("\\text{{{}}}", own()),
        (_, []) => match own().as_str() {
            name @ ("min" | "max" | "gcd" | "log" | "mod") => format!("\\{name} "),
            brace @ ("{" | "}") => format!("\\{brace}"),
            other => other.to_owned(),
        },
        _ => parts.concat(),
    }
}
