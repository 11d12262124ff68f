//! Pasted text reads as its clean form does, or is refused with its cause and line.

use chageun::input::Refusal;
use chageun::problems::a_to_b::AToB;
use chageun::problems::food_waste::FoodWaste;
use chageun::problems::kinship::Kinship;
use chageun::problems::maze::Maze;
use chageun::problems::school_path::SchoolPath;
use chageun::problems::tree_parents::TreeParents;
use serde_json::Value;

/// Each sample of a text, printed cleanly.
fn read(problem: &str, text: &str) -> Result<Vec<String>, Refusal> {
    fn print<T: ToString>(samples: Result<Vec<T>, Refusal>) -> Result<Vec<String>, Refusal> {
        Ok(samples?.iter().map(T::to_string).collect())
    }
    match problem {
        "school-path" => print(SchoolPath::read(text)),
        "maze" => print(Maze::read(text)),
        "a-to-b" => print(AToB::read(text)),
        "food-waste" => print(FoodWaste::read(text)),
        "kinship" => print(Kinship::read(text)),
        "tree-parents" => print(TreeParents::read(text)),
        _ => panic!("no problem is called {problem}"),
    }
}

/// The samples of a text with `&` between them, or its refusal as `line key`.
fn outcome(problem: &str, text: &str) -> String {
    match read(problem, text) {
        Ok(samples) => samples.join("&").replace("\n&", " & ").trim_end().replace('\n', "/"),
        Err(Refusal { line: Some(line), cause }) => format!("{line} {}", cause.key),
        Err(Refusal { line: None, cause }) => cause.key.to_owned(),
    }
}

#[test]
fn collected_pastes_are_read_or_refused() {
    let mut refusals = [
        "no_input",
        "1 size_missing",
        "3 row_length",
        "1 row_count",
        "2 digit_too_high",
        "1 too_many_cells",
        "1 puddle_swapped",
        "1 puddle_needs_two",
        "1 too_many_cells",
        "1 at_least_one",
        "1 negative_number",
        "1 not_whole",
        "1 number_too_large",
        "1 grouped_thousands",
        "1 missing_value",
        "2 coordinate_zero",
        "3 pair_count",
        "1 pair_count",
        "5 second_parent",
        "5 family_cycle",
        "2 no_such_person",
        "4 tree_cycle",
        "3 self_loop",
        "1 too_many_nodes",
        "1 not_a_number",
    ]
    .into_iter();
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/pasted.json")).unwrap();
    for case in cases {
        let (problem, text) = (case["problem"].as_str().unwrap(), case["input"].as_str().unwrap());
        if let Some(answers) = case["answers"].as_array() {
            assert_eq!(read(problem, text).map(|all| all.len()), Ok(answers.len()), "{case}");
        } else {
            assert_eq!(Some(&*outcome(problem, text)), refusals.next(), "{case}");
        }
    }
    assert_eq!(refusals.next(), None);
}
