//! The one thing that settles each kind of doubt.

use crate::model::Reason;

/// Blank where the failure's own details have the key or the command.
pub fn how_to_settle(reason: Reason, has_keys: bool) -> &'static str {
    let [on_screen, in_report] = match reason {
        Reason::Assumed => [
            "Is this input valid? u: yes, keep it as a case. i: no, show the next.\no: the sentence limits nothing, so drop it.",
            "if this input is valid, add it as a case; if the sentence limits\nnothing, delete it from input.spec; or write a validator",
        ],
        Reason::EarlierVersion => [
            "`expected` is from the version that was too slow; if it is right,\nB makes it the brute force, and if this one is, b does",
            "`expected` is from the version that was too slow; write a brute.rs\nto settle which is right",
        ],
        Reason::NotANumber | Reason::UnconfirmedLeak => [
            "if this input is valid, u keeps it as a case",
            "if this input is valid, add it as a case with its answer",
        ],
        Reason::FewInputs => [
            "s searches again",
            "search for longer, with --runs or --seconds",
        ],
        Reason::NearTheLimit => [
            "make it quicker; w hunts for its worst input",
            "make it quicker; --slow hunts for its worst input",
        ],
        Reason::CheckerCrashed => ["make the checker reject an EXPECTED that it cannot read"; 2],
        Reason::HarmlessWrap => ["if it is meant, say so with wrapping_add or wrapping_sub"; 2],
        Reason::AnotherAnswer | Reason::Spacing | Reason::LetterCase => [""; 2],
    };
    if has_keys { on_screen } else { in_report }
}
