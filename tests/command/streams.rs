//! Interactive use, pipes, terminals and I/O errors.

use std::io::{BufRead, BufReader, Write};
use std::{sync::mpsc, thread, time::Duration};

use crate::support::oracles::reduce_decimal;
use crate::support::process::{pipe_streams, run};
use crate::{build_command, run_domino};

/// Runs `test`, and panics if it does not finish within the timeout.
fn run_with_timeout(test: impl FnOnce() + Send + 'static) {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        test();
        sender.send(())
    });
    receiver
        .recv_timeout(Duration::from_secs(120))
        .expect("the test panicked, or exceeded its timeout of 120 s");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    run_with_timeout(|| {
        for arguments in ["", "solve uva-11270"] {
            let mut child = pipe_streams(&mut build_command(arguments)).spawn().unwrap();
            let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
            for (line, answer) in [("3 6\n", "41"), ("2 2\r", "2"), ("\n4 7\r\n", "781")] {
                child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
                assert_eq!(answers.next().unwrap().unwrap(), answer);
            }
            assert!(child.wait().unwrap().success());
        }
    });
}

#[test]
fn the_last_case_is_answered_before_the_rest_of_the_input_is_checked() {
    run_with_timeout(|| {
        for (arguments, case, extra_input) in [
            ("solve boj-1648", "2 2\n", "3 6\n"),
            ("solve lutece-247", "1\n3 3 1\n2 2\n", "1 1\n"),
            ("region --cases one", "2 2\n..\n..\n", "..\n"),
        ] {
            let mut child = pipe_streams(&mut build_command(arguments)).spawn().unwrap();
            let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
            child.stdin.as_mut().unwrap().write_all(case.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), "2");
            child.stdin.as_mut().unwrap().write_all(extra_input.as_bytes()).unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(1));
        }
    });
}

#[test]
#[ignore = "needs Python, for a pseudo-terminal"]
fn the_command_exits_after_the_last_case_from_a_terminal() {
    let script = "import os, pty, subprocess, sys
controller, terminal = pty.openpty()
os.write(controller, sys.argv[1].encode())
sys.exit(subprocess.call(sys.argv[2:], stdin=terminal, timeout=60))";
    for (arguments, input) in [("solve boj-1648", "2 2\n"), ("region --cases one", "..\n..\n\n")] {
        let mut python = std::process::Command::new("python3");
        python.args(["-c", script, input, env!("CARGO_BIN_EXE_domino")]).args(arguments.split(' '));
        assert_eq!(run(&mut python, "").expect_success(), "2\n");
    }
}

#[test]
fn a_grid_with_a_size_line_is_answered_at_its_last_row() {
    run_with_timeout(|| {
        let mut child = pipe_streams(&mut build_command("region")).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (grid, answer) in [("2 2\n..\n..\n", "2"), ("2 3\r\n...\r\n...\r\n", "3")] {
            child.stdin.as_mut().unwrap().write_all(grid.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    });
}

#[test]
fn an_overlong_line_is_rejected_before_it_ends() {
    run_with_timeout(|| {
        for arguments in ["", "solve uva-11270"] {
            let mut child = pipe_streams(&mut build_command(arguments)).spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            stdin.write_all(&[b'1'; 4097]).unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(1));
        }
    });
}

#[test]
fn an_infinite_stream_of_rows_with_no_header_is_rejected() {
    run_with_timeout(|| {
        let mut child = pipe_streams(&mut build_command("")).spawn().unwrap();
        while child.stdin.as_mut().unwrap().write_all(b"Kitchen,3,6\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(
            String::from_utf8_lossy(&output.stderr)
                .contains("line 1: rows: expected an integer, got `Kitchen`")
        );
    });
}

#[test]
fn a_broken_pipe_exits_0_with_no_message() {
    run_with_timeout(|| {
        let mut child = pipe_streams(&mut build_command("")).spawn().unwrap();
        drop(child.stdout.take());
        while child.stdin.as_mut().unwrap().write_all(b"3 6\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_or_read_exits_1() {
    use std::fs::File;

    let open_full_device = || File::create("/dev/full").unwrap();
    for (output, message) in [
        (build_command("3 6").stdout(open_full_device()).output(), "cannot write"),
        (build_command("table").stdout(open_full_device()).output(), "cannot write"),
        (build_command("--help").stdout(open_full_device()).output(), "cannot write"),
        (build_command("").stdin(File::open("/").unwrap()).output(), "cannot read"),
    ] {
        let output = output.unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(message));
    }
}

#[test]
#[ignore = "needs Python, for a pseudo-terminal"]
fn notes_and_progress_are_shown_on_a_terminal() {
    let run_on_terminal = |shell_line: &str| {
        let mut python = std::process::Command::new("python3");
        python.args(["-c", "import pty, sys; pty.spawn(['sh', '-c'] + sys.argv[1:])", shell_line]);
        run(python.arg(env!("CARGO_BIN_EXE_domino")), "").expect_success()
    };
    let note = "domino: answers are modulo 9901\r\nhint: use --exact for exact counts";
    assert_eq!(run_on_terminal(r#"printf '3 6\n2 2\n' | "$0""#), format!("{note}\r\n41\r\n2\r\n"));
    assert_eq!(run_on_terminal(r#""$0" 3 6 --mod 9901"#), "41\r\n");
    let untileable =
        run_on_terminal(r#"printf '...\n\n#...\n....\n....\n...#' | "$0" region --mod 7"#);
    assert!(
        untileable.contains("line 1: no tiling, since the number of cells is odd: 3"),
        "{untileable:?}"
    );
    assert!(untileable.contains("6 cells are black and 8 are white"), "{untileable:?}");
    // The input never ends, so the run exceeds the 1 s display delay on any machine.
    let rectangles = run_on_terminal(r#"yes 4096 4096 | timeout 4 "$0" --mod 7 >/dev/null"#);
    assert!(
        rectangles.contains("counting board") && rectangles.contains("4096x4096"),
        "{rectangles:?}"
    );
    let grid = format!("{}\n", ".".repeat(128)).repeat(128);
    let grids =
        run_on_terminal(&format!(r#"yes '{grid}' | timeout 4 "$0" region --exact >/dev/null"#));
    assert!(grids.contains("counting board") && grids.contains("128x128"), "{grids:?}");
}

#[test]
fn an_exact_count_is_the_same_when_spawning_threads_fails() {
    let mut command = build_command("200 200 --exact");
    let digits = run(command.env("RUST_MIN_STACK", (1u64 << 60).to_string()), "").expect_success();
    assert_eq!(reduce_decimal(digits.trim(), 1_000_000_007), 118_226_626);
    assert_eq!(digits, run_domino("200 200 --exact", "").expect_quiet_success());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow without --release"]
fn the_largest_exact_counts_fit_in_64_mib_of_address_space() {
    for board in ["2048 2048", "3 1398100", "9 466032"] {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!(r#"ulimit -v 65536; exec "$0" {board} --exact"#)]);
        let digits = run(shell.arg(env!("CARGO_BIN_EXE_domino")), "").expect_quiet_success();
        let residue = run_domino(&format!("{board} --mod 1e9+7"), "").expect_quiet_success();
        assert_eq!(reduce_decimal(digits.trim(), 1_000_000_007).to_string(), residue.trim());
    }
}
