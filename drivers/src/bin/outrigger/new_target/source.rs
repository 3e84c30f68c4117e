//! Where this program's Outrigger came from, which is what a new target has to be built against.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use outrigger::Result;
use outrigger_ir::error;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub enum Source {
    Checkout(String),
    Git { url: String, revision: String },
    Registry,
}

impl Source {
    pub fn of_this_program() -> Result<Self> {
        let record = || fs::read(env::current_exe().ok()?.parent()?.with_file_name(".crates2.json")).ok();
        record()
            .and_then(|record| Self::installed(&record))
            .map_or_else(|| Self::built_in(&package_folder()), Ok)
    }

    /// The repository that `cargo install --git` names in its record.
    fn installed(record: &[u8]) -> Option<Self> {
        let record: serde_json::Value = serde_json::from_slice(record).ok()?;
        let start = format!("outrigger {VERSION} (git+");
        let id = record["installs"]
            .as_object()?
            .keys()
            .find_map(|id| id.strip_prefix(&start)?.strip_suffix(')'))?;
        let (url, revision) = id.rsplit_once('#')?;
        Some(Self::Git { url: url.split('?').next()?.into(), revision: revision.into() })
    }

    /// The source of a program whose package stood in `folder`. Only a published package is named with its version.
    fn built_in(folder: &Path) -> Result<Self> {
        match folder.parent() {
            Some(checkout) if folder.ends_with("drivers") => Self::checkout(checkout),
            _ => Ok(Self::Registry),
        }
    }

    pub fn checkout(folder: &Path) -> Result<Self> {
        let whole =
            fs::canonicalize(folder).ok().filter(|folder| folder.join("registry/Cargo.toml").is_file());
        whole.and_then(|folder| folder.into_os_string().into_string().ok()).map(Self::Checkout).ok_or_else(
            || {
                error!("{} doesn't hold Outrigger's source, which the crate needs", folder.display())
                    .with_help("name a checkout with --source FOLDER")
            },
        )
    }

    /// How a manifest names the crate that stands in `folder` of a checkout.
    pub fn dependency(&self, folder: &str) -> String {
        // A string of JSON is one of TOML too.
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        match self {
            Self::Checkout(root) => format!("{{ path = {} }}", quoted(&format!("{root}/{folder}"))),
            Self::Git { url, revision } => format!("{{ git = {}, rev = {} }}", quoted(url), quoted(revision)),
            Self::Registry => format!("\"={VERSION}\""),
        }
    }

    /// The versions of other crates that Outrigger was built with, if they are still known. Cargo has them in its
    /// cache, and drops those that the new crate doesn't need.
    pub fn lock_file(&self) -> Option<String> {
        let path = match self {
            Self::Checkout(root) => Path::new(root).join("Cargo.lock"),
            Self::Git { .. } => package_folder().with_file_name("Cargo.lock"),
            Self::Registry => package_folder().join("Cargo.lock"),
        };
        fs::read_to_string(path).ok()
    }
}

fn package_folder() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Checkout(root) => f.write_str(root),
            Self::Git { url, revision } => write!(f, "{url} at {revision}"),
            Self::Registry => write!(f, "Outrigger {VERSION} from the registry"),
        }
    }
}
