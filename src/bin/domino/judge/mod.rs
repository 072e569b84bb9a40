//! Online judge problems: their description, the catalog, and the judges' submission rules.

pub mod catalog;
pub mod prefix;
pub mod problem;
pub mod rules;
