use domino_tilings::Error;
use domino_tilings::big::{MAX_RECURRENCE_WIDTH, count_exact, recurrence};

/// Returns the decimal digits of a count, in little-endian order.
fn compute_digits(width: u64, length: usize) -> Vec<i128> {
    let text = count_exact(width, length as u64).unwrap().to_string();
    text.bytes().rev().map(|digit| i128::from(digit - b'0')).collect()
}

/// Returns whether Σ factor·number is 0, by schoolbook addition. Each factor is split into two
/// halves, so that no column overflows.
fn is_sum_zero(terms: &[(i128, &Vec<i128>)]) -> bool {
    const LOW_DIGITS: usize = 18;
    let split_base = 10i128.pow(LOW_DIGITS as u32);
    let max_digit_count = terms.iter().map(|(_, number)| number.len()).max().unwrap();
    let mut columns = vec![0; max_digit_count + LOW_DIGITS];
    for (factor, number) in terms {
        for (index, digit) in number.iter().enumerate() {
            columns[index] += factor % split_base * digit;
            columns[index + LOW_DIGITS] += factor / split_base * digit;
        }
    }
    let carry = |carry: i128, column| ((carry + column) % 10 == 0).then(|| (carry + column) / 10);
    columns.into_iter().try_fold(0, carry) == Some(0)
}

#[test]
fn recurrences_hold_for_exact_counts_beyond_their_input_terms() {
    for width in 0..=MAX_RECURRENCE_WIDTH {
        let coefficients = recurrence(width).unwrap();
        let input_term_count = 2 << width.div_ceil(2);
        let counts: Vec<_> =
            (0..2 * input_term_count + 20).map(|n| compute_digits(width, n)).collect();
        for window in counts.windows(coefficients.len() + 1) {
            let factors = [-1].into_iter().chain(coefficients.iter().copied());
            let terms: Vec<_> = factors.zip(window.iter().rev()).collect();
            assert!(is_sum_zero(&terms), "the recurrence does not hold for width {width}");
        }
    }
}

#[test]
fn recurrences_have_minimal_order() {
    let order = |width| recurrence(width).unwrap().len() >> (width % 2);
    let orders: Vec<_> = (0..=13).map(order).collect();
    assert_eq!(orders, [1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 56]);
}

#[test]
fn width_above_the_limit_is_rejected() {
    for width in [14, 64, u64::MAX] {
        assert_eq!(recurrence(width), Err(Error::TooWide { limit: 13 }));
    }
}
