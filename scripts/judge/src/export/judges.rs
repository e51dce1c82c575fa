//! What each online judge accepts. The figures come from the judges' pages and their users'
//! tools, and none was confirmed by submitting. Where one is unknown, it is that of `std`.

use crate::usage;
use anyhow::Result;

pub struct Judge {
    pub name: &'static str,
    /// Their subdomains count too.
    hosts: &'static [&'static str],
    pub rustc: &'static str,
    pub edition: &'static str,
    pub source_limit: usize,
    /// The crates that it has, as `name=version`.
    crates: &'static str,
}

/// Any other judge.
const STD: Judge = Judge {
    name: "std",
    hosts: &[],
    rustc: "1.70",
    edition: "2021",
    source_limit: 64_000,
    crates: "",
};

#[rustfmt::skip]
static JUDGES: [Judge; 8] = [
    Judge { name: "atcoder", hosts: &["atcoder.jp"], rustc: "1.89", edition: "2024", crates: ATCODER_CRATES, ..STD },
    Judge { name: "codeforces", hosts: &["codeforces.com"], rustc: "1.89", ..STD },
    Judge { name: "luogu", hosts: &["luogu.com.cn"], rustc: "1.88", edition: "2024", ..STD },
    Judge { name: "aoj", hosts: &["onlinejudge.u-aizu.ac.jp", "judge.u-aizu.ac.jp"], rustc: "1.79", ..STD },
    Judge { name: "cses", hosts: &["cses.fi"], rustc: "1.75", source_limit: 128_000, ..STD },
    Judge { name: "kattis", hosts: &["kattis.com"], rustc: "1.85", source_limit: 128 << 10, ..STD },
    Judge { name: "library-checker", hosts: &["judge.yosupo.jp"], rustc: "1.94", source_limit: 1 << 20, ..STD },
    STD,
];

/// The commonly used part of AtCoder's list.
const ATCODER_CRATES: &str = "proconio=0.5.0 itertools=0.14.0 ac-library-rs=0.2.0 superslice=1.0.0 \
    num=0.4.3 num-bigint=0.4.6 num-complex=0.4.6 num-integer=0.1.46 num-rational=0.4.2 \
    num-traits=0.2.19 rand=0.9.2 rand_chacha=0.9.0 rand_distr=0.5.1 rand_pcg=0.9.0 \
    petgraph=0.8.2 pathfinding=4.14.0 ndarray=0.16.1 nalgebra=0.34.0 indexmap=2.11.0 \
    regex=1.11.2 lazy_static=1.5.0 once_cell=1.21.3 ordered-float=5.0.0 permutohedron=0.2.4 \
    itertools-num=0.1.3 maplit=1.0.2 im-rc=15.1.0 fixedbitset=0.5.7 bitset-fixed=0.1.0 \
    bitvec=1.0.1 memoise=0.3.2 multimap=0.10.1 rustc-hash=2.1.1 smallvec=1.15.1 text_io=0.1.13";

impl Judge {
    pub fn named(name: &str) -> Result<&'static Self> {
        let names = || JUDGES.each_ref().map(|judge| judge.name).join(", ");
        let judge = JUDGES.iter().find(|judge| judge.name == name);
        judge.ok_or_else(|| {
            usage::wrong_call(format!("no judge is named `{name}`; choose from\n{}", names()))
        })
    }

    pub fn of_url(url: Option<&str>) -> &'static Self {
        // Only the host matters, and the rest of a pasted address need not be valid.
        let start =
            url.unwrap_or_default().trim().splitn(4, '/').take(3).collect::<Vec<_>>().join("/");
        let uri = start.parse::<oxhttp::model::Uri>().unwrap_or_default();
        let host = format!(".{}", uri.host().unwrap_or_default().to_ascii_lowercase());
        let serves =
            |judge: &&Self| judge.hosts.iter().any(|known| host.ends_with(&format!(".{known}")));
        JUDGES.iter().find(serves).unwrap_or(&STD)
    }

    /// The version of a crate that the judge has.
    pub fn version_of(&self, wanted: &str) -> Option<&'static str> {
        let mut crates = self.crates.split(' ').filter_map(|entry| entry.split_once('='));
        crates.find_map(|(name, version)| (name == wanted).then_some(version))
    }
}
