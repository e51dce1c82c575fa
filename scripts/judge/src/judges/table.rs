//! What each online judge accepts. The figures come from the judges' pages and their users'
//! tools, and none was confirmed by submitting. Where one is unknown, it is that of `std`.

use crate::model::usage;
use anyhow::Result;

pub struct Judge {
    pub name: &'static str,
    /// Their subdomains count too.
    pub hosts: &'static [&'static str],
    pub rustc: &'static str,
    /// The oldest first. Where that is not known, it is all that there are.
    pub editions: &'static [&'static str],

    /// What it passes to `--cfg`.
    pub cfg: &'static [&'static str],
    pub source_limit: usize,
    pub builds_on_windows: bool,
    /// It usually takes a line break for a space, but does not promise that.
    pub forgives_spacing: bool,
    pub forgives_case: ForgivenCase,
    /// Of the main thread, if that is not the memory limit.
    pub stack_mib: Option<u64>,
    /// The time in ms and the memory in MiB that most of its problems allow.
    pub usual_limits: Option<(i64, i64)>,
    /// The crates that it has, as `name=version` or `name=version+feature+feature`.
    crates: &'static str,
}

const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

/// Any other judge.
pub const STD: Judge = Judge {
    name: "std",
    hosts: &[],
    rustc: "1.70",
    editions: &EDITIONS,
    cfg: &[],
    source_limit: 64_000,
    builds_on_windows: false,
    forgives_spacing: false,
    forgives_case: ForgivenCase::Never,
    stack_mib: None,
    usual_limits: None,
    crates: "",
};

/// Where a judge usually takes a capital for a small letter, without promising that.
#[derive(Clone, Copy, PartialEq)]
pub enum ForgivenCase {
    Never,
    YesAndNo,
    AnyWord,
}

pub static JUDGES: [Judge; 9] = [
    Judge {
        name: "atcoder",
        hosts: &["atcoder.jp"],
        rustc: "1.89",
        editions: &["2024"],
        cfg: &["atcoder"],
        source_limit: 512 << 10,
        forgives_spacing: true,
        usual_limits: Some((2000, 1024)),
        crates: ATCODER_CRATES,
        ..STD
    },
    Judge {
        name: "codeforces",
        hosts: &[
            "codeforces.com",
            "codeforc.es",
            "codeforces.ml",
            "codeforces.net",
        ],
        rustc: "1.89",
        editions: &["2021", "2024"],
        cfg: &["ONLINE_JUDGE"],
        builds_on_windows: true,
        forgives_case: ForgivenCase::YesAndNo,
        forgives_spacing: true,
        stack_mib: Some(256),
        ..STD
    },
    Judge {
        name: "luogu",
        hosts: &["luogu.com.cn"],
        rustc: "1.88",
        editions: &["2024"],
        source_limit: 50_000,
        usual_limits: Some((1000, 125)),
        ..STD
    },
    Judge {
        name: "aoj",
        hosts: &["onlinejudge.u-aizu.ac.jp", "judge.u-aizu.ac.jp"],
        rustc: "1.79",
        editions: &["2018"],
        ..STD
    },
    Judge {
        name: "cses",
        hosts: &["cses.fi"],
        rustc: "1.75",
        source_limit: 128_000,
        usual_limits: Some((1000, 512)),
        ..STD
    },
    Judge {
        name: "kattis",
        hosts: &["kattis.com"],
        forgives_spacing: true,
        forgives_case: ForgivenCase::AnyWord,
        rustc: "1.85",
        editions: &["2021"],
        source_limit: 128 << 10,
        ..STD
    },
    Judge {
        name: "library-checker",
        hosts: &["judge.yosupo.jp"],
        rustc: "1.94",
        editions: &["2024"],
        source_limit: 1 << 20,
        ..STD
    },
    Judge {
        name: "yukicoder",
        hosts: &["yukicoder.me"],
        rustc: "1.92",
        editions: &["2024"],
        ..STD
    },
    STD,
];

const ATCODER_CRATES: &str = "ac-library-rs=0.2.0 alga=0.9.3 \
    amplify=4.9.0+c_raw+rand+stringly_conversions amplify_derive=4.0.1 amplify_num=0.5.3+std \
    argio=0.2.0 ascii=1.1.0 az=1.2.1 bitset-fixed=0.1.0 bitvec=1.0.1 bstr=1.12.0 \
    btreemultimap=0.1.1 counter=0.7.0 easy-ext=1.0.2 either=1.15.0 fixedbitset=0.5.7 \
    getrandom=0.3.3 glidesort=0.1.2 hashbag=0.1.12 im-rc=15.1.0 \
    indexing=0.4.1+experimental_pointer_ranges indexmap=2.11.0 itertools=0.14.0 \
    itertools-num=0.1.3 lazy_static=1.5.0 libm=0.2.15 maplit=1.0.2 memoise=0.3.2 multimap=0.10.1 \
    multiversion=0.8.0 nalgebra=0.34.0 ndarray=0.16.1 num=0.4.3 num-bigint=0.4.6 \
    num-complex=0.4.6 num-derive=0.4.2 num-integer=0.1.46 num-iter=0.1.45 num-rational=0.4.2 \
    num-traits=0.2.19 omniswap=0.1.0 once_cell=1.21.3 ordered-float=5.0.0 pathfinding=4.14.0 \
    permutohedron=0.2.4 petgraph=0.8.2 primal=0.3.3 proconio=0.5.0+derive rand=0.9.2 \
    rand_chacha=0.9.0 rand_core=0.9.3 rand_distr=0.5.1 rand_hc=0.4.0 rand_pcg=0.9.0 \
    rand_xorshift=0.4.0 rand_xoshiro=0.7.0 recur-fn=2.2.0 regex=1.11.2 rpds=1.1.1 \
    rustc-hash=2.1.1 smallvec=1.15.1+const_generics+const_new+write+union+serde+arbitrary \
    static_assertions=1.1.0 statrs=0.18.0 superslice=1.0.0 tap=1.0.1 text_io=0.1.13 \
    thiserror=2.0.16 varisat=0.2.2";

/// A crate as a judge has it.
#[derive(Clone, Debug)]
pub struct Pin {
    pub package: &'static str,
    pub version: &'static str,
    pub features: Vec<&'static str>,
}

impl Judge {
    pub fn named(name: &str) -> Result<&'static Self> {
        let names = || JUDGES.each_ref().map(|judge| judge.name).join(", ");
        let judge = JUDGES.iter().find(|judge| judge.name == name);
        judge.ok_or_else(|| {
            usage::wrong_call(format!(
                "no judge is named `{name}`; choose from\n{}",
                names()
            ))
        })
    }

    /// The judge's own edition that is nearest to a program's.
    pub fn edition_for(&self, edition: &str) -> &'static str {
        // Its rustc may be too old for the newest.
        if self.has_unknown_edition() {
            return "2021";
        }
        let newest = self.editions[self.editions.len() - 1];
        self.editions
            .iter()
            .copied()
            .find(|&known| known >= edition)
            .unwrap_or(newest)
    }

    pub fn has_unknown_edition(&self) -> bool {
        self.editions == EDITIONS
    }

    pub fn crates(&self) -> impl Iterator<Item = Pin> {
        self.crates.split(' ').filter_map(|entry| {
            let (package, rest) = entry.split_once('=')?;
            let mut parts = rest.split('+');
            Some(Pin {
                package,
                version: parts.next()?,
                features: parts.collect(),
            })
        })
    }

    pub fn has_package(&self, package: &str) -> bool {
        self.crates().any(|pin| pin.package == package)
    }

    /// The judge's crate that source code calls by this name.
    pub fn crate_called(&self, name: &str) -> Option<Pin> {
        self.crates().find(|pin| pin.name_in_code() == name)
    }

    pub fn any_sets_cfg(name: &str) -> bool {
        JUDGES.iter().any(|judge| judge.cfg.contains(&name))
    }

    /// The crate that a contestant most likely means by this name, whatever the judge.
    pub fn well_known_crate(name: &str) -> Option<Pin> {
        JUDGES.iter().find_map(|judge| judge.crate_called(name))
    }
}

impl Pin {
    pub fn name_in_code(&self) -> String {
        match self.package {
            "ac-library-rs" => "ac_library".into(),
            package => package.replace('-', "_"),
        }
    }

    /// Its entry under `[dependencies]`.
    pub fn requirement(&self) -> toml::Value {
        let version = format!("={}", self.version);
        let features = self.features.clone();
        toml::toml! { version = version  features = features }.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_gets_its_judges_nearest_edition() {
        for (judge, editions) in [
            ("codeforces", ["2021", "2021", "2024"]),
            ("aoj", ["2018"; 3]),
            ("yukicoder", ["2024"; 3]),
            ("cses", ["2021"; 3]),
        ] {
            assert_eq!(
                EDITIONS.map(|own| Judge::named(judge).unwrap().edition_for(own)),
                editions,
                "{judge}"
            );
        }
    }

    #[test]
    fn a_crate_is_known_by_its_name_in_code() {
        let atcoder = Judge::named("atcoder").unwrap();
        assert_eq!(atcoder.crates().count(), 68);
        assert_eq!(atcoder.crate_called("ac_library").unwrap().version, "0.2.0");
        assert_eq!(
            atcoder.crate_called("proconio").unwrap().features,
            ["derive"]
        );
        assert!(STD.crate_called("proconio").is_none());
    }
}
