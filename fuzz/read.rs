//! No text makes a reader panic, and whatever is read survives being printed and read again.

#![no_main]

use std::fmt::{Debug, Display};

use chageun::input::Refusal;
use chageun::problems::a_to_b::AToB;
use chageun::problems::food_waste::FoodWaste;
use chageun::problems::kinship::Kinship;
use chageun::problems::maze::Maze;
use chageun::problems::school_path::SchoolPath;
use chageun::problems::tree_parents::TreeParents;

fn check<T: Debug + Display + PartialEq>(text: &str, read: fn(&str) -> Result<Vec<T>, Refusal>) {
    match read(text) {
        Ok(mut samples) => {
            let last = samples.pop().expect("an accepted text has a sample");
            assert_eq!(read(&last.to_string()), Ok(vec![last]));
        }
        Err(refusal) => {
            let lines = text.split(['\n', '\r']).count();
            assert!(refusal.line.is_none_or(|line| (1..=lines).contains(&(line as usize))));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check(&text, SchoolPath::read);
    check(&text, Maze::read);
    check(&text, AToB::read);
    check(&text, FoodWaste::read);
    check(&text, Kinship::read);
    check(&text, TreeParents::read);
});
