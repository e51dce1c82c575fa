//! `new.sh --listen`, with real requests on loopback.

use crate::process::Background;
use crate::workspace::Workspace;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};

const JSON: &str = "Content-Type: application/json\r\n";

pub struct Listener {
    process: Option<Background>,
    port: u16,
}

impl Listener {
    fn start(workspace: &Workspace) -> Self {
        loop {
            let port = TcpListener::bind("127.0.0.1:0")
                .unwrap()
                .local_addr()
                .unwrap()
                .port();
            let process =
                Background::start(workspace.command(&format!("new.sh --listen --port {port}")));
            // Something else may take the port in between.
            if process
                .until(&port.to_string())
                .contains("Listening on 127.0.0.1:")
            {
                return Self {
                    process: Some(process),
                    port,
                };
            }
        }
    }

    /// One that something else has started.
    pub fn on(port: u16) -> Self {
        Self {
            process: None,
            port,
        }
    }

    fn until(&self, part: &str) -> String {
        self.process.as_ref().unwrap().until(part)
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// Returns the answer's status.
    fn request(&self, method: &str, headers: &str, body: &str) -> u16 {
        let head = format!(
            "{method} / HTTP/1.1\r\nHost: localhost:{}\r\n{headers}",
            self.port
        );
        let stream = self.send(&format!(
            "{head}Content-Length: {}\r\n\r\n{body}",
            body.len()
        ));
        let status_line = BufReader::new(stream).lines().next().unwrap().unwrap();
        status_line.split(' ').nth(1).unwrap().parse().unwrap()
    }

    #[track_caller]
    pub fn post(&self, problem: &Value) {
        let headers = format!("{JSON}Origin: moz-extension://0123\r\n");
        assert_eq!(self.request("POST", &headers, &problem.to_string()), 200);
    }
}

pub fn problem(name: &str, url: &str) -> Value {
    json!({
        "name": name, "group": "A contest", "url": url, "timeLimit": 2500, "memoryLimit": 512,
        "tests": [{ "input": "2\n1 2\n", "output": "2 1\n" }, { "input": "1\n5\n", "output": "5\n" }],
        "input": { "type": "stdin" }, "output": { "type": "stdout" }, "batch": { "id": "x", "size": 2 },
    })
}

#[test]
fn a_contest_goes_from_the_browser_to_an_export() {
    let workspace = Workspace::with_crates();
    let listener = Listener::start(&workspace);
    listener.post(&problem(
        "A. Reverse",
        "https://codeforces.com/contest/9/problem/A",
    ));
    listener.post(&problem(
        "B. Again",
        "https://codeforces.com/contest/9/problem/B",
    ));
    workspace
        .run("check.sh")
        .says(&["/ 2500 ms", "/ 512 MiB"])
        .ends_with("0 passed, 4 failed");

    let attempt = |order| {
        format!(
            "use itertools::Itertools;\nfn main() {{ proconio::input!(a: [u8]); println!(\"{{}}\", a.iter(){order}.join(\" \")); }}"
        )
    };
    workspace.solve("cf9-a-reverse", &attempt(""));
    workspace
        .run("check.sh cf9-a")
        .exits(1)
        .ends_with("1 passed, 1 failed");
    workspace.run("export.sh cf9-a").exits(1);
    workspace.solve("cf9-a-reverse", &attempt(".rev()"));
    workspace.run("check.sh cf9-a").exits(0);
    workspace.run("export.sh cf9-a").exits(0).says(&[
        "for codeforces",
        "2 cases passed",
        "mod itertools",
    ]);
}

#[test]
fn any_title_gives_a_valid_distinct_name_and_stays_text() {
    let workspace = Workspace::with_crates();
    let listener = Listener::start(&workspace);
    let hostile = "a \"b\" \\ */\nfn main() {}\r{{url}} \u{202e}\x1b[2J";
    for title in [
        "1A",
        "test",
        "../x",
        "A. 熄灯问题",
        "A. 特殊密码锁",
        "熄灯",
        hostile,
    ] {
        listener.post(&problem(title, ""));
    }
    listener.post(&problem(
        "C - Switches",
        "https://atcoder.jp/contests/abc128/tasks/abc128_c",
    ));
    let names = [
        "a",
        "a-2",
        "a-b-fn-main-url-2j",
        "abc128-c-switches",
        "p-1a",
        "p-test",
        "problem",
        "x",
    ];
    assert_eq!(
        [workspace.list("problems"), workspace.list("testcases")],
        [names; 2]
    );

    let manifest: toml::Table = workspace
        .read(&format!("problems/{}/Cargo.toml", names[2]))
        .parse()
        .unwrap();
    assert_eq!(manifest["package"]["description"].as_str(), Some(hostile));
    workspace
        .run("check.sh")
        .omits(&["CE ", "ERR"])
        .ends_with("0 passed, 16 failed");
}

#[test]
fn a_second_import_keeps_the_solution_and_edited_cases() {
    let workspace = Workspace::with_crates();
    let listener = Listener::start(&workspace);
    let mut posted = problem("Twice", "https://example.com/twice");
    listener.post(&posted);
    workspace.solve("example-twice", "mine");
    workspace.write("testcases/example-twice/sample-1.out", "edited");
    posted["interactive"] = true.into();
    posted["input"] = json!({ "type": "file", "fileName": "input.txt" });
    listener.post(&posted);

    assert!(
        listener
            .until("it is interactive")
            .contains("input-file = \"input.txt\"")
    );
    assert_eq!(workspace.list("problems"), ["example-twice"]);
    assert_eq!(workspace.read("problems/example-twice/src/main.rs"), "mine");
    assert_eq!(
        workspace.read("testcases/example-twice/sample-1.out"),
        "edited"
    );
}

#[test]
fn bad_and_stalled_requests_create_nothing_and_stop_nothing() {
    let workspace = Workspace::with_crates();
    let listener = Listener::start(&workspace);
    let _stalled =
        listener.send("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{");
    listener.send("\0 not HTTP\r\n\r\n");
    let good = problem("Good", "").to_string();
    let oversized = format!("{good}{}", " ".repeat(16 << 20));
    for (status, method, headers, body) in [
        (405, "GET", JSON, ""),
        (415, "POST", "Content-Type: text/plain\r\n", &good),
        (
            403,
            "POST",
            &format!("{JSON}Origin: https://example.com\r\n"),
            &good,
        ),
        (403, "POST", &format!("{JSON}Origin: null\r\n"), &good),
        (400, "POST", JSON, "{"),
        (
            400,
            "POST",
            JSON,
            r#"{"name": "x", "tests": [{"input": 1}]}"#,
        ),
        (413, "POST", JSON, &oversized),
    ] {
        assert_eq!(listener.request(method, headers, body), status);
    }
    assert_eq!(workspace.list("problems"), [""; 0]);
    assert_eq!(listener.request("POST", JSON, &good), 200);
    assert_eq!(workspace.list("problems"), ["good"]);

    workspace
        .run(&format!("new.sh --listen --port {}", listener.port))
        .exits(1)
        .says(&["is taken", "--port"]);
}

#[test]
fn without_a_port_it_takes_one_that_the_extension_posts_to() {
    let workspace = Workspace::new();
    let text = Background::start(workspace.command("new.sh --listen")).until("Listening");
    let ports = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
    assert!(
        ports
            .iter()
            .any(|port| text.contains(&format!("127.0.0.1:{port}."))),
        "{text}"
    );
}

#[test]
fn a_problem_is_known_by_its_judge_and_id() {
    let workspace = Workspace::with_crates();
    let listener = Listener::start(&workspace);
    for url in [
        "codeforces.com/contest/1/problem/A",
        "m2.codeforces.com/contest/1/problem/A?locale=en",
        "codeforc.es/problemset/problem/1/A",
    ] {
        listener.post(&problem("A. Square", &format!("https://{url}")));
    }
    listener.post(&problem(
        "Queens",
        "https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=ALDS1_13_A",
    ));
    assert_eq!(
        workspace.list("problems"),
        ["aoj-alds1-13-a-queens", "cf1-a-square"]
    );

    let mut corrected = problem(
        "A. Площадь",
        "https://codeforces.com/contest/1/problem/A?locale=ru",
    );
    corrected["tests"][1]["output"] = "6\n".into();
    listener.post(&corrected);
    assert!(listener.until("arrived | 6").contains("stored | 5"));
    assert_eq!(workspace.read("testcases/cf1-a-square/sample-2.out"), "5\n");
}

#[test]
fn a_port_that_is_held_on_either_address_is_taken() {
    let holder = TcpListener::bind("[::1]:0")
        .or_else(|_| TcpListener::bind("127.0.0.1:0"))
        .unwrap();
    let port = holder.local_addr().unwrap().port();
    Workspace::new()
        .run(&format!("new.sh --listen --port {port}"))
        .exits(1)
        .says(&["is taken"]);
}

#[test]
fn an_address_of_an_unknown_shape_merges_no_problems_and_a_tiny_limit_fails_none() {
    let workspace = Workspace::without_crates();
    let listener = Listener::start(&workspace);
    for _ in 0..2 {
        for title in ["A. One", "B. Two", "C. Three"] {
            listener.post(&problem(
                title,
                "https://codeforces.com/contest/1/problems?locale=en",
            ));
        }
        listener.post(&problem("Same", "https://cses.fi/241/task/A"));
        listener.post(&problem("Same", "https://cses.fi/500/task/A"));
    }
    let names = [
        "cf1-a-one",
        "cf1-b-two",
        "cf1-c-three",
        "cses-241-a-same",
        "cses-500-a-same",
    ];
    assert_eq!(workspace.list("problems"), names);
    let mut tiny = problem("Tiny", "https://example.com/1");
    tiny["memoryLimit"] = 2.into();
    listener.post(&tiny);
    listener.until("warning: its memory limit of 2 MB");
    assert!(
        !workspace
            .read("problems/example-1-tiny/Cargo.toml")
            .contains("memory")
    );
}
