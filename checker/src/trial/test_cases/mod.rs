//! Inputs that hold several test cases: which of them a solution fails.
//!
//! Nothing says where one case's output ends. So a program is run on the first cases alone, and its output shows.

mod explain;
mod giving_up;
mod printed;
mod splitter;
