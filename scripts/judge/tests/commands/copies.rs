//! Pages as they are really copied, and pasted where something is already.

use crate::process::{Ran, run};
use crate::sites::{SUM, SUM_SPEC, Task};
use crate::workspace::Workspace;
use std::os::unix::fs::PermissionsExt;

fn paste(workspace: &Workspace, flags: &str, page: &str) -> Ran {
    workspace.feed(&format!("new.sh {flags} --page -"), page)
}

#[test]
fn markdown_keeps_its_samples_as_they_are_and_tells_of_a_cut() {
    let workspace = Workspace::without_crates();
    let page = "<!-- saved -->\n# Made Up\n\n~~~input1\n$ . $\n\n~~~\n\n~~~output1\n2\n~~~\n\n~~~input2\n3\n~~~\n\n~~~output2\n4";
    paste(&workspace, "p", page)
        .exits(0)
        .says(&["1 sample", "ends inside a block"]);
    assert_eq!(workspace.read("testcases/p/sample-1.in"), "$ . $\n\n");
    let unknown = "# Made Up\n\n## Input\n\nSee `below`.\n\n```\n3\n1 2 3\n```\n";
    paste(&workspace, "q", unknown)
        .exits(0)
        .says(&["no sample was found"]);
    assert!(!workspace.read("testcases/q/input.spec").contains("1, 2, 3"));
}

#[test]
fn codeforces_is_read_in_russian_and_without_what_it_hides() {
    let workspace = Workspace::without_crates();
    let input = "The only line contains an integer $n$ ($1 \\le n \\le 9$). <span class='text-hidden'>It is guaranteed that owls sing.</span>";
    let page = Task {
        input,
        sample: ["5\n", "6\n"],
        ..SUM
    }
    .on_codeforces();
    paste(&workspace, "p", &page).exits(0);
    assert_eq!(workspace.read("testcases/p/input.spec"), "n: 1..=9\n");
    let russian = [
        (">Input<", ">Входные данные<"),
        (">Output<", ">Выходные данные<"),
        (">Example<", ">Пример<"),
        (
            "time limit per test</div>1 second",
            "ограничение по времени на тест</div>3 секунды",
        ),
    ];
    let page = russian
        .iter()
        .fold(page, |page, (english, own)| page.replace(english, own));
    paste(&workspace, "q", &page)
        .exits(0)
        .says(&["time-limit-ms = 3000"]);
    assert_eq!(workspace.read("testcases/q/sample-1.out"), "6\n");
}

#[test]
fn a_task_that_leaves_tags_open_has_only_its_own_samples() {
    let workspace = Workspace::without_crates();
    let second = Task {
        letter: "B",
        sample: ["1\n5\n", "5\n"],
        ..SUM
    };
    let page = SUM.in_english().replace("</div></div>", "") + &second.in_english();
    paste(&workspace, "", &page).exits(0).omits(&["2 samples"]);
    assert_eq!(
        workspace.read("testcases/abc900-b-made-up/sample-1.out"),
        "5\n"
    );
}

#[test]
fn an_old_task_has_the_address_of_its_copy_or_none() {
    let workspace = Workspace::without_crates();
    let page = SUM.in_english().replace("abc900", "abc050");
    paste(&workspace, "", &page)
        .exits(2)
        .says(&["does not tell its address"]);
    let address = "https://atcoder.jp/contests/abc050/tasks/arc066_a";
    for (name, hint) in [
        ("p", format!("<a href='{address}#'>Top</a>")),
        ("q", format!("<div data-a2a-url='{address}?lang=en'></div>")),
    ] {
        paste(&workspace, name, &(hint + &page)).exits(0);
        assert!(
            workspace
                .read(&format!("problems/{name}/Cargo.toml"))
                .contains(address)
        );
    }
    let crowded: String = (0..50_000)
        .map(|number| format!(" a{number}=\"1\""))
        .collect();
    paste(&workspace, "r", &format!("<p{crowded}>"))
        .exits(1)
        .says(&["more attributes than the limit"]);
}

#[test]
fn old_cases_and_a_deleted_rule_stay_as_the_user_left_them() {
    let workspace = Workspace::without_crates();
    workspace.case("p/sample-1", "1\n9\n", "9\n");
    let page = Task {
        output: "If there are many answers, print any. If there is none, print $-1$.",
        ..SUM
    }
    .in_english();
    paste(&workspace, "p", &page)
        .exits(0)
        .says(&["testcases/p was here already", "no-answer = \"-1\""]);
    let inputs = workspace
        .list("testcases/p")
        .into_iter()
        .filter(|it| it.ends_with(".in"));
    let mut inputs: Vec<_> = inputs
        .map(|it| workspace.read(&format!("testcases/p/{it}")))
        .collect();
    inputs.sort();
    assert_eq!(inputs, ["1\n9\n", "2\n3 4\n"]);

    let manifest = workspace.read("problems/p/Cargo.toml");
    let kept = manifest
        .lines()
        .filter(|it| !it.contains("several") && !it.contains("no-answer"));
    let edited: String = kept.map(|line| format!("{line}\n")).collect();
    workspace.write("problems/p/Cargo.toml", &edited);
    paste(&workspace, "p", &page)
        .exits(0)
        .says(&["its comparison is kept"]);
    assert_eq!(workspace.read("problems/p/Cargo.toml"), edited);
}

/// The stand-in gives the bytes of "HTML Format" only to a command that asks for a stream.
#[test]
fn in_wsl_the_page_comes_as_its_own_bytes() {
    let workspace = Workspace::without_crates();
    let page = SUM.in_english().replace("\\leq", "≤");
    let header = "Version:0.9\r\nStartHTML:0000000140\r\nSourceURL:https://atcoder.jp/contests/abc050/tasks/arc066_a\r\n";
    workspace.write(
        "copy",
        format!("{header}<html><body><!--StartFragment-->{page}</body></html>\0"),
    );
    let script = "#!/bin/sh\ncase $3 in *OpenStandardOutput*) /bin/cat copy ;; *) /bin/sed 's/≤/â‰¤/g' copy ;; esac\n";
    workspace.write("tools/powershell.exe", script);
    let tool = workspace.path("tools/powershell.exe");
    std::fs::set_permissions(&tool, std::fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!(
        "{}:{}",
        workspace.path("tools").display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = crate::workspace::command(workspace.path("scripts/judge/target/judge"));
    command
        .args(["new", "p", "--paste"])
        .current_dir(&workspace.root)
        .env("PATH", path);
    run(&mut command, "").exits(0);
    assert_eq!(workspace.read("testcases/p/input.spec"), SUM_SPEC);
    assert!(workspace.read("problems/p/Cargo.toml").contains("arc066_a"));
}
