//! Builds C# with the .NET SDK's compiler alone. `dotnet build` needs a project, the network and many seconds.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use super::placeholders::Placeholders;
use crate::files;

/// What a new console project gets without asking.
const IMPLICIT_USINGS: &str = "System System.Collections.Generic System.IO System.Linq System.Threading \
    System.Threading.Tasks";

/// The newest SDK, given what `dotnet --list-sdks` printed: lines such as `8.0.100 [/usr/lib/dotnet/sdk]`.
pub fn newest_sdk(listing: &str) -> Option<PathBuf> {
    let (version, folder) = listing.lines().last()?.split_once(" [")?;
    Some(Path::new(folder.strip_suffix(']')?).join(version))
}

/// Sets `{csc}`, `{references}` and `{usings}`, and writes the file by which `out/main.dll` finds its runtime.
pub fn prepare(sdk: &Path, out: &Path, values: &mut Placeholders) -> Result<()> {
    let root = sdk.ancestors().nth(2).unwrap_or(sdk);
    let runtime = newest_in(&root.join("shared/Microsoft.NETCore.App"))?;
    let libraries = newest_in(&newest_in(&root.join("packs/Microsoft.NETCore.App.Ref"))?.join("ref"))?;
    let names = files::list(&libraries)?.into_iter().filter(|name| files::extension(name) == "dll");
    values.set_all("references", names.map(|name| format!("-r:{}", libraries.join(name).display())));
    values.set("csc", sdk.join("Roslyn/bincore/csc.dll"));

    let usings: String = IMPLICIT_USINGS.split_whitespace().map(|name| format!("global using {name};\n")).collect();
    files::write(&out.join("Usings.cs"), &usings.into())?;
    values.set("usings", out.join("Usings.cs"));
    let settings = json!({ "runtimeOptions": {
        "framework": { "name": "Microsoft.NETCore.App", "version": runtime.file_name().map(|it| it.to_string_lossy()) },
        "configProperties": { "System.GC.Concurrent": false },
    }});
    files::write(&out.join("main.runtimeconfig.json"), &settings.to_string().into())
}

fn newest_in(folder: &Path) -> Result<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let newest = entries.max_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    newest.with_context(|| format!("the .NET SDK lacks {}", folder.display()))
}
