//! What the judges that take graders all need of them.

use anyhow::{Context, Result, ensure};

use super::bundle::{Bundle, Testlib};
use super::packer::Packer;
use crate::files;
use crate::package::contents::Contents;
use crate::program::{Grader, GraderLanguage};

const JAVA_ENTRY: &str = "Main";

impl Packer<'_> {
    pub(super) fn graders(&self) -> Result<Vec<Grader>> {
        let recipe = self.problem.recipe();
        Grader::all(&recipe.grader, &recipe.include)
    }

    /// By the names that they have beside a solution.
    pub(super) fn files_of(&self, grader: &Grader) -> Result<Contents> {
        let mut contents = Contents::default();
        for file in grader.files() {
            contents.add(&file.name, files::read_text(&file.path)?);
        }
        for file in grader.sources.iter().filter(|_| grader.language.has_headers()) {
            let bundle = Bundle::of(self, &std::path::absolute(&file.path)?, Testlib::Package)?;
            let standalone = bundle.and_then(|bundle| bundle.contents.0.into_values().next());
            contents.0.insert(file.name.clone(), standalone.context("a grader is a source")?);
        }
        Ok(contents)
    }

    /// The same, for a judge that always starts Java's class `Main`.
    pub(super) fn files_for_judge(&self, grader: &Grader) -> Result<Contents> {
        let mut contents = self.files_of(grader)?;
        if grader.language == GraderLanguage::Java
            && let Some(class) = grader.main_class()?.filter(|class| class != JAVA_ENTRY)
        {
            let name = format!("{JAVA_ENTRY}.java");
            ensure!(!contents.has(&name), "the grader starts in {class}, and the judge would start it in {name}");
            let main = format!("public static void main(String[] args) throws Throwable {{ {class}.main(args); }}");
            contents.add(name, format!("public class {JAVA_ENTRY} {{\n    {main}\n}}\n"));
        }
        Ok(contents)
    }
}
