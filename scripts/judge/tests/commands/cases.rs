//! Cases and manifests as people really save them, and set-ups that must not pass.

use crate::workspace::{ECHO, Workspace};
use std::io::Write;

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn every_way_to_save_a_file_gives_the_same_result() {
    let workspace = Workspace::new();
    workspace.problem("echo", "", ECHO);
    let clean = "1 é\n\n語\n";
    let windows = "\u{feff}1 é\r\n\r\n語\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let forms: [Vec<u8>; 5] = [
        clean.replace('\n', "\r\n").into(),
        windows.into(),
        clean.trim_end().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for (index, form) in forms.iter().enumerate() {
        workspace.case(&format!("echo/ac-in-{index}"), form, clean);
        workspace.case(&format!("echo/ac-out-{index}"), clean, form);
        workspace.write(
            &format!("testcases/echo/ac-packed-{index}.in.gz"),
            gzip(form),
        );
        workspace.write(
            &format!("testcases/echo/ac-packed-{index}.out.gz"),
            gzip(clean.as_bytes()),
        );
    }
    workspace.assert_verdicts_are_as_named(15);
    // What the solution reads is clean to the byte.
    workspace.problem("echo", "compare = 'exact'", ECHO);
    workspace
        .run("check.sh --case ac-in-1 --case ac-in-2 --case ac-in-3")
        .ends_with("3 passed, 0 failed");
}

#[test]
fn a_short_input_holds_nothing_of_the_one_before() {
    let workspace = Workspace::new();
    workspace.problem("echo", "compare = 'exact'", ECHO);
    for (index, text) in ["a long first line\n", "b\n", ""].iter().enumerate() {
        workspace.case(&format!("echo/{index}"), text, text);
    }
    workspace
        .run("check.sh --jobs 1")
        .ends_with("3 passed, 0 failed");
}

#[test]
fn stray_files_are_ignored() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    for file in [
        ".DS_Store",
        "notes.md",
        ".a.in.swp",
        "a.in~",
        "._a.in",
        "#a.out#",
        "../.DS_Store",
        "../../problems/notes.md",
    ] {
        workspace.write(&format!("testcases/echo/{file}"), "x");
    }
    workspace
        .run("check.sh")
        .exits(0)
        .ends_with("1 passed, 0 failed");
}

#[test]
fn a_case_that_cannot_be_judged_is_an_error() {
    let workspace = Workspace::new();
    workspace.problem("echo", "", ECHO);
    let packed = gzip(b"1\n");
    let files: [(&str, &[u8]); 11] = [
        ("err-a.in", b"1"),
        ("err-b.out", b"1"),
        ("err-c.in.txt", b"1"),
        ("err-d/1.in", b"1"),
        ("err-twice.in", b"1"),
        ("err-twice.out", b"1"),
        ("err-twice.out.gz", &packed),
        ("err-cut.in", b"1"),
        ("err-cut.out.gz", &packed[..packed.len() - 4]),
        ("err-plain.in.gz", b"this is not packed\n"),
        ("err-plain.out", b"1"),
    ];
    for (file, bytes) in files {
        workspace.write(&format!("testcases/echo/{file}"), bytes);
    }
    workspace.assert_verdicts_are_as_named(7);
    for (case, message) in [
        ("err-a", "err-a.out is missing"),
        ("err-b", "err-b.in is missing"),
        ("err-cut", "cut short"),
    ] {
        workspace
            .run(&format!("check.sh echo --case {case}"))
            .exits(1)
            .says(&[message]);
    }
}

#[test]
fn a_file_that_unpacks_past_the_limit_is_an_error() {
    let workspace = Workspace::new();
    workspace.problem("echo", "", ECHO);
    workspace.write("testcases/echo/a.in", "1\n");
    workspace.write(
        "testcases/echo/a.out.gz",
        gzip(&vec![b'0'; 1 << 20]).repeat(4096),
    );
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["ERR echo", "a.out.gz", "limit of 512 MiB"]);
}

#[test]
fn a_problem_needs_cases_and_cases_need_a_problem() {
    let workspace = Workspace::new();
    workspace.problem("err-no-cases", "", ECHO);
    workspace.case("err-no-problem/a", "1", "1");
    workspace.assert_verdicts_are_as_named(2);
    workspace
        .run("check.sh")
        .says(&["has no cases", "has no problems/err-no-problem"])
        .ends_with("0 passed, 2 failed");
}

#[test]
fn a_bad_setting_names_the_file_the_key_and_the_choices() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    for (settings, message) in [
        (
            "time-limit = 1",
            [
                "unknown key `time-limit`",
                "time-limit-ms, memory-limit-mib",
            ],
        ),
        ("compare = 'words'", ["`compare", "unordered-blocks"]),
        ("time-limit-ms = '2s'", ["`time-limit-ms", "whole number"]),
        ("memory-limit-mib = 0", ["`memory-limit-mib", "from 1"]),
        ("tolerance = -1", ["`tolerance", "from 0 to 1"]),
        (
            "tolerance = 1e-6\ncompare = 'exact'",
            ["`tolerance`", "exact"],
        ),
        (
            "[package.metadata.jugde]\ntime-limit-ms = 5",
            ["wrong place", "[package.metadata.judge]"],
        ),
    ] {
        workspace.problem("echo", settings, ECHO);
        workspace
            .run("check.sh")
            .exits(1)
            .says(&["ERR echo", "problems/echo/Cargo.toml"])
            .says(&message);
    }
}

#[test]
fn a_manifest_saved_on_windows_is_read_the_same() {
    let workspace = Workspace::new();
    workspace.problem("echo", "compare = 'tokens'\n", ECHO);
    workspace.case("echo/a", "1\n2\n", "1 2\n");
    for path in ["Cargo.toml", "problems/echo/Cargo.toml"] {
        workspace.write(
            path,
            format!("\u{feff}{}", workspace.read(path).replace('\n', "\r\n")),
        );
    }
    workspace.run("check.sh").exits(0);
}

#[test]
fn a_broken_folder_is_named_with_its_mend() {
    let workspace = Workspace::new();
    workspace.passing("sound");
    std::fs::create_dir(workspace.path("problems/x")).unwrap();
    let says = |parts: &[&str]| {
        workspace
            .run("check.sh")
            .exits(1)
            .says(parts)
            .ends_with("1 passed, 1 failed");
        workspace.run("check.sh sound").exits(0);
    };
    says(&["problems/x has no Cargo.toml", "remove the folder"]);
    workspace.write("problems/x/Cargo.toml", "[package]\nname = \"x");
    says(&["problems/x/Cargo.toml is not valid TOML", "line 2"]);
    workspace.solve("x", ECHO);
    workspace.write(
        "problems/x/Cargo.toml",
        workspace.read("problems/sound/Cargo.toml"),
    );
    says(&["problems/x/Cargo.toml must name its folder", "name = \"x\""]);
}
