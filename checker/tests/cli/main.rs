//! Tests of the `duipai` command, through real processes and real compilers.

mod support;
