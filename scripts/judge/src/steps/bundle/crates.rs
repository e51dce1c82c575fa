//! Decides for each crate that a solution needs where its code comes from.

use super::tree::{Crate, CrateId, MAIN, Origin, Tree};
use crate::model::Judge;
use include_dir::{Dir, include_dir};
use serde_json::Value;
use std::path::Path;

static STAND_INS: Dir = include_dir!("$CARGO_MANIFEST_DIR/stand-ins");

pub fn stand_in_file(path: &Path) -> Option<&'static str> {
    STAND_INS.get_file(path)?.contents_utf8()
}

#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub judge: &'a Judge,
    pub stand_ins: StandIns,
}

/// Which stand-ins are used. The real source has more items, and is larger.
#[derive(Clone, Copy)]
pub enum StandIns {
    All,
    ProconioAndItertools,
    /// Its own source needs procedural macros.
    Proconio,
}

impl Choice<'_> {
    pub fn judge_has(self, package: &str) -> bool {
        self.judge.crates().any(|pin| pin.package == package)
    }

    pub fn has_stand_in(self, package: &str) -> bool {
        match self.stand_ins {
            StandIns::All => STAND_INS.get_dir(package.replace('-', "_")).is_some(),
            StandIns::ProconioAndItertools => matches!(package, "proconio" | "itertools"),
            StandIns::Proconio => package == "proconio",
        }
    }

    /// Lets `user` name the stand-in for `package`.
    pub fn add_stand_in(self, tree: &mut Tree, user: CrateId, name: &str, package: &str) {
        let own_name = package.replace('-', "_");
        let known =
            tree.crates.iter().position(|it| it.origin == Origin::StandIn && it.name == own_name);
        let id = known.unwrap_or(tree.crates.len());
        if known.is_none() {
            let (source, notice) =
                (Path::new(&own_name).join("lib.rs"), format!("A stand-in for {package}."));
            tree.crates.push(Crate {
                name: own_name.clone(),
                origin: Origin::StandIn,
                notice,
                source,
                edition: "2021".into(),
                ..Crate::default()
            });
            let parts: &[&str] = match own_name.as_str() {
                "num" => &["num_traits", "num_integer"],
                "num_integer" => &["num_traits"],
                _ => &[],
            };
            for part in parts {
                self.add_stand_in(tree, id, part, part);
            }
        }
        tree.crates[user].externs.insert(name.into(), id);
    }

    /// Adds the solution's dependencies, and theirs, from cargo's description.
    pub fn add_described(self, tree: &mut Tree, metadata: &Value) {
        let find = |list: &Value, id: &Value| {
            list.as_array()
                .into_iter()
                .flatten()
                .find(|it| it["id"] == *id)
                .cloned()
                .unwrap_or_default()
        };
        let mut open = vec![(MAIN, metadata["workspace_members"][0].clone())];
        while let Some((user, user_id)) = open.pop() {
            let node = find(&metadata["resolve"]["nodes"], &user_id);
            tree.crates[user]
                .cfg
                .extend(list(&node["features"]).map(|feature| format!("feature={feature}")));
            for dependency in list(&node["deps"])
                .filter(|it| list(&it["dep_kinds"]).any(|kind| kind["kind"].is_null()))
            {
                let (name, package) =
                    (text(&dependency["name"]), find(&metadata["packages"], &dependency["pkg"]));
                let is_published =
                    package["source"].as_str().is_some_and(|source| !source.starts_with("git+"));
                if is_published
                    && self.judge_has(text(&package["name"]))
                    && self.judge.crate_called(name).is_some()
                {
                    continue;
                } else if is_published && self.has_stand_in(text(&package["name"])) {
                    self.add_stand_in(tree, user, name, text(&package["name"]));
                    continue;
                }
                let known = tree.crates.iter().position(|it| package["id"] == it.package_id);
                let id = known.unwrap_or(tree.crates.len());
                if known.is_none() {
                    tree.crates.push(described(&package, tree));
                    open.push((id, package["id"].clone()));
                }
                tree.crates[user].externs.insert(name.into(), id);
            }
        }
    }
}

fn described(package: &Value, tree: &Tree) -> Crate {
    let has_kind = |target: &Value, wanted: &str| {
        list(&target["kind"]).any(|kind| text(kind).ends_with(wanted))
    };
    let library = list(&package["targets"])
        .find(|it| has_kind(it, "lib") || has_kind(it, "proc-macro"))
        .unwrap_or(&Value::Null);
    let mut name = text(&library["name"]).replace('-', "_");
    while tree.crates.iter().any(|it| it.name == name)
        || (package["source"].is_null() && STAND_INS.get_dir(&name).is_some())
    {
        name.push('_');
    }
    let is_own = package["source"].is_null();
    Crate {
        name,
        origin: if is_own { Origin::Library } else { Origin::Published },
        notice: if is_own { String::new() } else { licence_notice(package) },
        edition: text(&library["edition"]).into(),
        source: text(&library["src_path"]).into(),
        package_id: text(&package["id"]).into(),
        has_build_script: list(&package["targets"]).any(|target| has_kind(target, "custom-build")),
        obstacle: has_kind(library, "proc-macro").then(|| "it is a procedural macro".into()),
        ..Crate::default()
    }
}

fn licence_notice(package: &Value) -> String {
    let files = Path::new(text(&package["manifest_path"]))
        .with_file_name("")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let licences = files.filter(|file| {
        ["LICEN", "COPY"].iter().any(|start| file.file_name().to_string_lossy().starts_with(start))
    });
    let texts: Vec<_> = licences.flat_map(|file| std::fs::read_to_string(file.path())).collect();
    // The Apache licence's own appendix has such a line, with a blank for the year.
    let is_notice = |line: &&str| {
        line.starts_with("Copyright") && !line.contains("yyyy") && !line.contains("Copyright and")
    };
    let holders: std::collections::BTreeSet<_> =
        texts.iter().flat_map(|text| text.lines()).map(str::trim).filter(is_notice).collect();
    let [name, version, licence, repository] =
        ["name", "version", "license", "repository"].map(|key| text(&package[key]));
    let heading = format!("From {name} {version}, under the licence {licence}. {repository}");
    [heading.trim()].into_iter().chain(holders).collect::<Vec<_>>().join("\n")
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
