//! Pages in each site's markup, of problems that were made up for these tests.

/// `body` has formulas between `$`, which become the site's own.
fn with_formulas(body: &str, formula: impl Fn(&str) -> String) -> String {
    let piece = |(index, text): (usize, &str)| match index % 2 {
        0 => text.to_string(),
        _ => formula(&text.replace('<', "&lt;")),
    };
    body.split('$').enumerate().map(piece).collect()
}

pub struct Task<'a> {
    pub letter: &'a str,
    pub story: &'a str,
    /// One to a line.
    pub constraints: &'a str,
    pub input: &'a str,
    pub output: &'a str,
    pub sample: [&'a str; 2],
}

pub const SUM: Task = Task {
    letter: "A",
    story: "Add the numbers up.",
    constraints: "$1 \\leq N \\leq 2 \\times 10^5$\n$1 \\leq A_i \\leq 10^9$\nAll input values are integers.",
    input: "<pre>$N$\n$A_1$ $A_2$ $\\ldots$ $A_N$\n</pre>",
    output: "Print the sum.",
    sample: ["2\n3 4\n", "7\n"],
};
pub const SUM_SPEC: &str = "n: 1..=2e5\na: [1..=1e9; n]\n";

impl Task<'_> {
    fn list(&self) -> String {
        self.constraints
            .lines()
            .map(|line| format!("<li>{line}</li>"))
            .collect()
    }

    pub fn on_atcoder(&self, headings: [&str; 5]) -> String {
        let Self {
            letter,
            story,
            input,
            output,
            sample: [given, wanted],
            ..
        } = self;
        let [limits, reading, writing, sample_in, sample_out] = headings;
        let copy = "<span class='btn btn-copy'>Copy</span>";
        let page = format!(
            "<a href='https://atcoder.jp/contests/abc900'>Top</a><div><span class='h2'>{letter} - Made Up</span>\
             <p>Time Limit: 2.5 sec / Memory Limit: 64 MiB</p><div id='task-statement'><h3>Problem Statement</h3>\
             <p>{story}</p><h3>{limits}</h3><ul>{}</ul><h3>{reading}</h3>{input}<h3>{writing}</h3><p>{output}</p>\
             <h3>{sample_in} 1 {copy}</h3><pre>{given}</pre><h3>{sample_out} 1 {copy}</h3><pre>{wanted}</pre></div></div>",
            self.list()
        );
        with_formulas(&page, |tex| format!("<var>{tex}</var>"))
    }

    pub fn in_english(&self) -> String {
        self.on_atcoder([
            "Constraints",
            "Input",
            "Output",
            "Sample Input",
            "Sample Output",
        ])
    }

    pub fn on_codeforces(&self) -> String {
        let Self {
            letter,
            story,
            input,
            output,
            sample: [given, wanted],
            ..
        } = self;
        let lines: String = given
            .lines()
            .map(|it| format!("<div class='test-example-line'>{it}</div>"))
            .collect();
        let page = format!(
            "<a href='/contest/9000/submit'>Submit</a><div class='problem-statement'><div class='header'>\
             <div class='title'>{letter}. Made Up</div><div><div>time limit per test</div>1 second</div>\
             <div><div>memory limit per test</div>256 megabytes</div></div><div><p>{story}</p></div>\
             <div><div class='section-title'>Input</div><p>{input}</p></div>\
             <div><div class='section-title'>Output</div><p>{output}</p></div>\
             <div><div class='section-title'>Example</div><div class='title'>Input</div><pre>{lines}</pre>\
             <div class='title'>Output</div><pre>{}</pre></div></div>",
            wanted.replace('\n', "<br>")
        );
        with_formulas(&page, |tex| format!("$$${tex}$$$"))
    }

    pub fn on_cses(&self) -> String {
        let Self {
            story,
            input,
            output,
            sample: [given, wanted],
            ..
        } = self;
        let page = format!(
            "<div class='title-block'><h1>Made Up</h1><a href='/problemset/task/9000/'>Task</a></div>\
             <ul class='task-constraints'><li><b>Time limit:</b> 1.00 s</li><li><b>Memory limit:</b> 512 MB</li></ul>\
             <div class='md'><p>{story}</p><h1>Input</h1><p>{input}</p><h1>Output</h1><p>{output}</p>\
             <h1>Constraints</h1><ul>{}</ul><h1>Example</h1><p>Input:</p><pre>{given}</pre>\
             <p>Output:</p><pre>{wanted}</pre></div>",
            self.list()
        );
        with_formulas(&page, |tex| {
            format!("<span class='math math-inline'>{tex}</span>")
        })
    }
}
