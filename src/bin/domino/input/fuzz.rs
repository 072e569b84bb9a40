//! Seeded fuzz tests of the readers.

use super::cases::dialect::Dialect;
use super::cases::fast_path::parse_plain_line;
use super::{Alphabet, Case, CaseReader, GridReader, Source};
use crate::error::{Error, ErrorKind};
use crate::input_format::{Framing, Layout};
use crate::query::Query;
use crate::test_rng::TestRng;

const STREAM_LAYOUT: Layout = Layout {
    fixed_rows: None,
    has_modulus: false,
    has_holes: false,
    is_modulus_default: false,
    is_free_form: true,
};

/// A source that returns one chunk for each read.
struct ChunkedSource<'a>(std::slice::Chunks<'a, u8>);

impl Source for ChunkedSource<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        let chunk = self.0.next().unwrap_or_default();
        buffer[..chunk.len()].copy_from_slice(chunk);
        Ok(chunk.len())
    }

    fn is_terminal(&self) -> bool {
        false
    }
}

/// Returns the cases in `bytes`, and the error that ends them. Asserts that the error has a line
/// number, and is short and printable.
fn read_cases(layout: Layout, bytes: &[u8], chunk_len: usize) -> (Vec<Case>, Option<Error>) {
    let (mut source, mut cases) = (ChunkedSource(bytes.chunks(chunk_len)), Vec::new());
    let result = CaseReader::open(layout, Framing::UntilEnd, &mut source).and_then(|mut reader| {
        while let Some(case) = reader.next(&mut source)? {
            cases.push(case);
            assert!(cases.len() <= bytes.len(), "expected at most one case per byte of {bytes:?}");
        }
        Ok(())
    });
    if let Err(error) = &result {
        assert_eq!((error.kind, error.line.is_some()), (ErrorKind::Runtime, true), "{error:?}");
        assert!(error.to_string().len() < 500, "expected under 500 bytes, got {error:?}");
        let mut texts = error.hints.iter().chain([&error.message]);
        let is_printable = !texts.any(|text| text.contains(char::is_control));
        assert!(is_printable, "expected no control characters, got {error:?}");
    }
    (cases, result.err())
}

fn read_stream(bytes: &[u8], chunk_len: usize) -> (Vec<Case>, Option<Error>) {
    read_cases(STREAM_LAYOUT, bytes, chunk_len)
}

#[test]
fn result_is_independent_of_encoding_and_chunk_length() {
    let mut rng = TestRng(1);
    for _ in 0..20_000 {
        let text = rng.gen_text(12);
        let expected = read_stream(text.as_bytes(), 4096);
        assert_eq!(read_stream(text.as_bytes(), 1), expected, "{text:?}");
        let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        assert_eq!(read_stream(&utf16.collect::<Vec<u8>>(), 3), expected, "{text:?}");
    }
}

#[test]
fn fast_path_matches_general_parser() {
    let (mut rng, mut fast_path_line_count) = (TestRng(4), 0);
    for _ in 0..40_000 {
        let delimiter = rng.choose(&[None, Some(','), Some(';'), Some('\t')]);
        let dialect = Dialect { layout: STREAM_LAYOUT, delimiter, ..Dialect::default() };
        let is_plain = |c: char| c.is_ascii_digit() || c == ' ' || Some(c) == delimiter;
        let text: String = rng.gen_text(30).matches(is_plain).collect();
        let (mut fast_numbers, mut general_numbers) = (Vec::new(), Vec::new());
        if parse_plain_line(format!("{text}\n").as_bytes(), &dialect, &mut fast_numbers).is_some() {
            let result = dialect.append_numbers(&text, false, &mut general_numbers);
            assert_eq!((result, general_numbers), (Ok(()), fast_numbers), "{text:?}");
            fast_path_line_count += usize::from(delimiter.is_some());
        }
    }
    assert!(
        fast_path_line_count > 100,
        "expected fast_path_line_count > 100, got {fast_path_line_count}"
    );
}

#[test]
fn reader_terminates_without_panic_for_any_layout_and_framing() {
    let mut rng = TestRng(7);
    for _ in 0..20_000 {
        let fixed_rows = rng.choose(&[None, Some(3)]);
        let (has_modulus, has_holes) = rng.choose(&[(false, false), (true, false), (false, true)]);
        let layout = Layout { fixed_rows, has_modulus, has_holes, ..STREAM_LAYOUT };
        let framing = rng.choose(&[Framing::Counted, Framing::Exactly(1), Framing::Sentinel(-1)]);
        let text = rng.gen_text(16);
        let mut source = ChunkedSource(text.as_bytes().chunks(64));
        if let Ok(mut reader) = CaseReader::open(layout, framing, &mut source) {
            let cases = std::iter::from_fn(|| {
                let case = reader.next(&mut source).ok()??;
                (!has_holes || reader.read_holes(case, 0, &mut source).is_ok()).then_some(case)
            });
            let case_count = cases.take(text.len() + 1).count();
            assert!(case_count <= text.len(), "expected at most one case per byte of {text:?}");
        }
    }
}

#[test]
fn result_for_invalid_bytes_is_independent_of_chunk_length() {
    let mut rng = TestRng(2);
    for _ in 0..20_000 {
        let mut bytes = [&b""[..], b"\xff\xfe", b"\xfe\xff"][rng.gen_index(3)].to_vec();
        bytes.extend(rng.gen_text(12).bytes());
        bytes.insert(rng.gen_index(bytes.len() + 1), rng.gen_index(256) as u8);
        assert_eq!(read_stream(&bytes, 1), read_stream(&bytes, 4096), "{bytes:?}");
    }
}

/// Returns the sides that the bare command and `solve` each read, or `None` after an error.
fn read_sides(bytes: &[u8]) -> [Option<Vec<i128>>; 2] {
    [Layout::default(), STREAM_LAYOUT].map(|layout| {
        let (cases, error) = read_cases(layout, bytes, 64);
        let sides = cases.iter().flat_map(|&Case { rows, cols, .. }| [rows.into(), cols.into()]);
        error.is_none().then(|| sides.collect())
    })
}

/// Formats `number` in a random accepted notation.
fn format_number(number: i128, delimiter: &str, rng: &mut TestRng) -> String {
    let digits = number.to_string();
    let to_full_width = |digit| char::from_u32(digit as u32 - '0' as u32 + '０' as u32).unwrap();
    match rng.gen_index(8) {
        0 => format!("{number}.0"),
        1 => format!("{number}.00"),
        2 => format!("{:.5E}", number as f64),
        3 => format!("\"{number}\""),
        4 => digits.chars().map(to_full_width).collect(),
        5 if delimiter == ";" => format!("{number},0"),
        _ => digits,
    }
}

/// Generates a file of these boards in a random accepted format. `corruption` is the index of a
/// side, and the text that replaces it.
fn generate_file(sides: &[i128], corruption: Option<(usize, &str)>, rng: &mut TestRng) -> Vec<u8> {
    let delimiter = rng.choose(&[",", ", ", ";", "\t", " ", "\u{3000}"]);
    let is_delimited = delimiter.contains([',', ';', '\t']);
    let [has_index, has_notes] = [(); 2].map(|()| is_delimited && rng.gen_index(3) == 0);
    let format_row = |index: &str, rows: &str, cols: &str, note: &str| {
        let fields =
            [has_index.then_some(index), Some(rows), Some(cols), has_notes.then_some(note)];
        fields.into_iter().flatten().collect::<Vec<_>>().join(delimiter)
    };

    let mut lines = Vec::new();
    if has_index || has_notes || rng.gen_index(2) == 0 {
        lines.extend((rng.gen_index(2) == 0).then(|| "Boards, 2024".to_owned()));
        let (rows, cols) = (rng.choose(&["rows", "\"ROWS\""]), rng.choose(&["cols", "Columns"]));
        lines.push(format_row(rng.choose(&["", "id"]), rows, cols, "note"));
    }
    let mut fields: Vec<_> =
        sides.iter().map(|&side| format_number(side, delimiter, rng)).collect();
    if let Some((index, text)) = corruption {
        fields[index] = text.into();
    }
    for (index, [rows, cols]) in fields.as_chunks().0.iter().enumerate() {
        let note = rng.choose(&["", "7", "it's odd", "\"a, b; \"\"c\"\"\t4\""]);
        lines.push(format_row(&index.to_string(), rows, cols, note));
        lines.extend(
            (rng.gen_index(4) == 0).then(|| rng.choose(&["", "# 2024-01-01", ",,"]).to_owned()),
        );
    }
    let text =
        lines.join(rng.choose(&["\n", "\r\n", "\r"])) + rng.choose(&["", "\n", "\x1a", "\n\x1a"]);
    match rng.gen_index(4) {
        0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => format!("\u{feff}{text}").into(),
        2 => [b"H\xf6he\n", text.as_bytes()].concat(),
        _ => text.into(),
    }
}

#[test]
fn accepted_formats_round_trip_and_malformed_fields_are_rejected() {
    const MALFORMED_FIELDS: [&str; 13] = [
        "",
        "l4",
        "three",
        "?",
        "#N/A",
        "NaN",
        "2.5",
        "1.000",
        "-4",
        "4z",
        "1.23457E+17",
        "\"1,500\"",
        "1\u{2007}000",
    ];
    let mut rng = TestRng(5);
    for _ in 0..5000 {
        let sides: Vec<_> =
            (0..2 + 2 * rng.gen_index(4)).map(|_| rng.gen_index(1200) as i128).collect();
        let file = generate_file(&sides, None, &mut rng);
        let expected = [Some(sides.clone()), Some(sides.clone())];
        assert_eq!(read_sides(&file), expected, "{:?}", String::from_utf8_lossy(&file));

        let corruption = (rng.gen_index(sides.len()), rng.choose(&MALFORMED_FIELDS));
        let file = generate_file(&sides, Some(corruption), &mut rng);
        assert_eq!(read_sides(&file), [None, None], "{:?}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn grids_preserve_their_cells_for_any_chunk_length() {
    let read_grids = |bytes: &[u8], chunk_len| -> Result<Vec<String>, Error> {
        let mut reader = GridReader::new(Alphabet::new(None), Framing::UntilEnd, Query::Exact);
        let mut source = ChunkedSource(bytes.chunks(chunk_len));
        let results = std::iter::from_fn(|| reader.next(&mut source).transpose());
        results.map(|result| result.map(|(_, rows)| rows)).collect()
    };
    let extract_cells = |text: &str| text.replace('X', "#").matches(['.', '#']).collect::<String>();
    let fragments =
        ["..", ".#", "X", "\n", "\n", "\r\n", "\r", " ", "2 2\n", "1 2\n", "0", "é", "\x1a"];
    let (mut rng, mut grid_count) = (TestRng(6), 0);
    for _ in 0..20_000 {
        let text: String = (0..rng.gen_index(10)).map(|_| rng.choose(&fragments)).collect();
        let result = read_grids(text.as_bytes(), 4096);
        assert_eq!(read_grids(text.as_bytes(), 1), result, "{text:?}");
        if let Ok(grids) = result {
            assert_eq!(extract_cells(&grids.concat()), extract_cells(&text), "{text:?}");
            grid_count += grids.len();
        }
    }
    assert!(grid_count > 1000, "expected grid_count > 1000, got {grid_count}");
}
