//! The documented limits of const evaluation, with the embedded arithmetic. It is compiled, not run.

#![no_std]
#![no_main]

use firmware as _;

include!("../../library/const_eval_limits.rs");
