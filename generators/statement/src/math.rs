//! Rewrites LaTeX and mathematical signs as plain text, such as `1 <= a[i] <= 2*10^5`.

use regex_lite::Captures;
use unicode_normalization::UnicodeNormalization;

pub fn plain(text: &str) -> String {
    // Quoted text is the input's own, and stays as it is.
    let text = rewrite!(text,
        r"\$?\\(?:texttt|mathtt|tt)\s*\{([^{}]*)\}\$?" => "`$1`",
        r"\b’(s|t)\b" => "'$1",
        r#"`["']([^`"' ,]+)["']`"# => "`$1`",
        r#"["“«']`([^`]*)`["”»']"# => "`$1`",
        r#"["“«]([^"”»`]{1,24})["”»]|\B['‘]([^'`]{1,2})['’]\B"# => "`$1$2`",
    );
    let pieces = text.split('`').enumerate().map(|(index, piece)| match index % 2 {
        1 if !re!(r"\$.+\$|\w_").is_match(piece) => {
            rewrite!(piece, r"\\([#$%&_])" => "$1", "&lt;" => "<", "&gt;" => ">")
        }
        _ => outside_quotes(piece),
    });
    pieces.collect::<Vec<_>>().join("`").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn outside_quotes(text: &str) -> String {
    let text = rewrite!(text,
        r"[⁰¹²³⁴-⁹]+" => "^{$0}",
        r"[₀-₉ᵢⱼₙₘ]+" => "_{$0}",
    );
    let text: String = text.nfkc().collect();
    let text = rewrite!(&text,
        r"\d(?:(?:\\[,; ]|\{,\}|\\!| )\d{3}\b)+" => |found: &Captures| found[0].replace(|c: char| !c.is_ascii_digit(), ""),
        r"\\not ?=" => " != ",
        r"\b\d{1,3}(?:,000)+\b" => |found: &Captures| found[0].replace(',', ""),
        r"\\(?:[hv]space|rule|color)\s*\{[^{}]*\}|\\[,;:! \\]|~" => " ",
        r"\\(?:math\w+|text\w*|operatorname|rm|it|bf|bm|mbox)\s*\{([^{}]*)\}" => "$1",
        r"\\\{" => "\\lbrace ",
        r"\\\}" => "\\rbrace ",
        r"\\([#%&_])" => "$1",
        r"\\(leqq?|geqq?|neq|times|cdot)([A-Z])" => "\\$1 $2",
        r"\\([A-Za-z]+)" => |found: &Captures| command(&found[1]),
        r"[≤≦⩽≥≧⩾≠×·⋅∗−–—―…⋯⋮∈∑Σα⌊⌋∣、。$\x{200b}]" => |found: &Captures| sign(&found[0]),
        r"frac\s*(\{[^{}]*\}|\d|[A-Z])\s*(\d)" => |found: &Captures| format!("frac{{{}}}{{{}}}", found[1].trim_matches(['{', '}']), &found[2]),
        r" in +\{([^{}]*)\}" => " in lbrace $1 rbrace",
        r"sum\s*(?:_\s*(?:\{[^{}]*\}|\w)\s*)(?:\^\s*(?:\{[^{}]*\}|\w))?" => "sum ",
        r"\s*_\s*([A-Za-z]|\d+)" => "_{$1}",
        r"_\{(\w)\{([A-Za-z]_\{\w\})\}\}" => "_{$1$2}",
    );
    // Braces nest, so the innermost go first.
    let text = (0..3).fold(text, |text, _| {
        rewrite!(&text,
            r"\s*_\s*\{([^{}]*)\}" => |found: &Captures| format!("[{}]", indices(&found[1])),
            r"\s*\^\s*\{\s*(\w+)\s*\}" => "^$1",
            r"\s*\^\s*\{([^{}]*)\}" => |found: &Captures| format!("^({})", found[1].replace(' ', "")),
            r"frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}" => "(($1)/($2))",
        )
    });
    let text = rewrite!(&text,
        r"[{}]" => "",
        r"\(\((\d+)\)/\((\d+)\)\) ?\*? ?([A-Za-z])\b" => "($1*$3/$2)",
        r"lbrace" => "{",
        r"rbrace" => "}",
        r"([^<>!= ])= ?|([^<>!=]) =([^ ])" => "$1$2 = $3",
        r"\s+" => " ",
        r"\b(\d{1,3}) (\d{3})(?: (\d{3}))?(?: (\d{3}))?\b" => "$1$2$3$4",
        r"\b(min|max) ?\{([^{}]*)\}" => "$1($2)",
        r"\] \.\.\. (<=?)" => "] $1 ... $1",
        r"\.(?: ?\.)+" => "...",
        r"\b([A-Za-z])'(\[|\B)" => "${1}p$2",
        r"\]\[" => ",",
        r"\( " => "(",
        r"\b([A-Za-z]) \(([A-Za-z]) ?[-+] ?1\)" => |found: &Captures| match found[1] == found[2] {
            true => found[0].replace(' ', ""),
            false => found[0].to_owned(),
        },
        r" ([),])" => "$1",
        r"\b(min|max|gcd) \(" => "$1(",
        r"\| ?(\w+(?:\[[^\]]*\])?) ?\|" => "|$1|",
        r"([(<=,] ?|[a-z]{2} )- (\d|[A-Za-z]\b)" => "$1-$2",
        r"\b(\d)e(\d{1,2})\b" => "$1*10^$2",
    );
    let join =
        |text: &str| rewrite!(text, r"(\d|\b\d*[A-Za-z]|[\])|]) ?([-+*/^]) ?(\d|[(|]|[A-Za-z]\b|min|max)" => "$1$2$3");
    join(&join(&text))
}

/// `a_{ij}` has two indices.
fn indices(text: &str) -> String {
    // In `a_{1k_1}` the second index has its own.
    let text = rewrite!(&text.replace(' ', ""), r"^(\w)([A-Za-z]\[(\w)\])$" => |found: &Captures| match found[1] == found[3] {
        true => format!("{},{}", &found[1], &found[2]),
        false => found[0].to_owned(),
    });
    rewrite!(&text, r"^([ij1-9NMHWnmhw])([ijNMHWnm])$|^([NMHWnmhw])([1-9])$" => |found: &Captures| {
        // In `a_{2n}` there is a product.
        let is_product = re!(r"^[2-9][NMnm]$").is_match(&found[0]);
        if is_product { found[0].to_owned() } else { format!("{},{}", &found[0][..1], &found[0][1..]) }
    })
}

fn command(name: &str) -> String {
    match name {
        "le" | "leq" | "leqq" | "leqslant" => " <= ",
        "ge" | "geq" | "geqq" | "geqslant" => " >= ",
        "lt" => " < ",
        "gt" => " > ",
        "ne" | "neq" => " != ",
        "times" | "cdot" | "ast" => "*",
        "dots" | "ldots" | "cdots" | "vdots" | "dotsc" | "dotsb" => " ... ",
        "frac" | "dfrac" | "tfrac" | "cfrac" => "frac",
        "vert" | "lvert" | "rvert" | "mid" => "|",
        "lfloor" => "(",
        "rfloor" => ")",
        "sum" | "Sigma" => " sum ",
        "in" => " in ",
        "to" | "implies" | "Rightarrow" | "rightarrow" => " then ",
        "sim" => " to ",
        "bmod" | "mod" => " % ",
        "ell" => "l",
        "left" | "right" | "displaystyle" | "limits" | "big" | "bigl" | "bigr" | "rm" | "it" | "bf" => "",
        "quad" | "qquad" | "space" | "enspace" | "forall" => " ",
        other => other,
    }
    .to_owned()
}

fn sign(sign: &str) -> &'static str {
    match sign {
        "≤" | "≦" | "⩽" => " <= ",
        "≥" | "≧" | "⩾" => " >= ",
        "≠" => " != ",
        "×" | "·" | "⋅" | "∗" => "*",
        "−" => "-",
        "–" | "—" | "―" => " -- ",
        "…" | "⋯" | "⋮" => " ... ",
        "∈" => " in ",
        "∑" | "Σ" => " sum ",
        "α" => "alpha",
        "⌊" => "(",
        "⌋" => ")",
        "∣" => "|",
        "、" => ", ",
        "。" => ". ",
        _ => "",
    }
}
