//! What a problem's address says: its judge, and which problem it is.

use super::table::{JUDGES, Judge, STD};
use http::Uri;

/// The same for every address of one problem.
#[derive(PartialEq, Eq, Hash)]
pub struct ProblemId {
    /// The judge's name, or else the site's.
    pub site: String,
    pub id: String,
    /// The address has a shape that is known to stand for one problem. Another may be the page
    /// of a whole contest.
    pub is_certain: bool,
}

impl Judge {
    pub fn of_url(url: Option<&str>) -> &'static Self {
        // Only the host matters, and the rest of a pasted address need not be valid.
        let start = url
            .unwrap_or_default()
            .trim()
            .splitn(4, '/')
            .take(3)
            .collect::<Vec<_>>()
            .join("/");
        let uri = start.parse::<Uri>().unwrap_or_default();
        let host = format!(".{}", uri.host().unwrap_or_default().to_ascii_lowercase());
        let serves = |judge: &&Self| {
            judge
                .hosts
                .iter()
                .any(|known| host.ends_with(&format!(".{known}")))
        };
        JUDGES.iter().find(serves).unwrap_or(&STD)
    }
}

impl ProblemId {
    /// Whether a contestant would mean this problem by `id`, such as `abc362_d` or `1916C`.
    pub fn is_called(&self, id: &str) -> bool {
        let bare = |text: &str| text.replace([' ', '_', '-', '/'], "").to_ascii_lowercase();
        self.is_certain && bare(&self.id) == bare(id)
    }
    pub fn of_url(url: &str) -> Option<Self> {
        let uri: Uri = url.trim().parse().ok()?;
        let host = uri.host()?.to_ascii_lowercase();
        let path: Vec<_> = uri
            .path()
            .split('/')
            .filter(|part| !part.is_empty())
            .collect();
        let query: Vec<_> = uri.query().unwrap_or_default().split('&').collect();
        let judge = Judge::of_url(Some(url)).name;
        let known = known_id(judge, &path, &query);
        let is_certain = known.is_some();
        let id = known.unwrap_or_else(|| {
            let is_language =
                |pair: &&str| pair.starts_with("locale=") || pair.starts_with("lang=");
            let query = query.iter().copied().filter(|pair| !is_language(pair));
            // Some sites choose the problem after the `#`.
            let route = url
                .split_once('#')
                .map(|(_, it)| it)
                .filter(|it| it.contains('/'));
            let parts: Vec<_> = path.iter().copied().chain(query).chain(route).collect();
            parts.join(" ").trim().into()
        });
        let site = if judge == STD.name {
            host.trim_start_matches("www.")
        } else {
            judge
        };
        Some(Self {
            site: site.into(),
            id: id.to_ascii_lowercase(),
            is_certain,
        })
    }
}

fn known_id(judge: &str, path: &[&str], query: &[&str]) -> Option<String> {
    let queried_id = query.iter().find_map(|pair| pair.strip_prefix("id="));
    Some(match (judge, path) {
        ("codeforces", [.., "problem", contest, index] | [.., contest, "problem", index]) => {
            format!("{contest} {index}")
        }
        ("cses", ["problemset", "task", id]) => id.to_string(),
        ("cses", [contest, "task", index]) => format!("{contest} {index}"),
        ("aoj", [.., "description.jsp"]) => queried_id?.into(),
        ("atcoder", [.., "tasks", id])
        | ("aoj", ["problems", id] | ["challenges", _, _, .., id] | ["courses", _, _, _, _, id])
        | ("kattis", ["problems", id] | [.., "contests" | "sessions", _, "problems", id])
        | ("library-checker" | "luogu", ["problem", id]) => id.to_string(),
        ("yukicoder", ["problems", "no", number]) => format!("no {number}"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_of_a_problem_gives_one_id() {
        for (url, site, id, is_certain) in [
            (
                "https://codeforces.com/contest/9/problem/B?locale=ru",
                "codeforces",
                "9 b",
                true,
            ),
            (
                "https://m1.codeforces.com/problemset/problem/9/B",
                "codeforces",
                "9 b",
                true,
            ),
            (
                "https://atcoder.jp/contests/abc042/tasks/arc058_a",
                "atcoder",
                "arc058_a",
                true,
            ),
            (
                "https://cses.fi/problemset/task/1622/",
                "cses",
                "1622",
                true,
            ),
            (
                "https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=A_1",
                "aoj",
                "a_1",
                true,
            ),
            (
                "https://yukicoder.me/problems/no/7",
                "yukicoder",
                "no 7",
                true,
            ),
            (
                "https://www.notcses.fi/p?lang=en&n=2#/x",
                "notcses.fi",
                "p n=2 /x",
                false,
            ),
        ] {
            let found = ProblemId::of_url(url).unwrap();
            assert_eq!(
                (&*found.site, &*found.id, found.is_certain),
                (site, id, is_certain)
            );
            assert_eq!(
                found.is_called(&id.to_uppercase().replace(' ', "")),
                is_certain
            );
        }
    }
}
