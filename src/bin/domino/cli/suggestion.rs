//! "Did you mean" hints for a misspelled subcommand, flag or problem name.

use crate::judge::catalog::normalize_name;

const MAX_SUGGESTIONS: usize = 3;
/// A shorter name resembles too many others, so it only matches an equal name.
const MIN_FUZZY_LEN: usize = 3;

/// Returns a hint that lists the `candidates` similar to `name`, closest first, if there are any.
///
/// After normalization, a candidate is similar if it contains `name`, is a prefix of `name`, or is
/// within an edit distance of 1, or of 2 if `name` has at least 8 bytes.
pub fn suggest_similar<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    let name = normalize_name(name);
    let max_distance = if name.len() < 8 { 1 } else { 2 };
    let score_candidate = |candidate: &'a str| {
        let normalized = normalize_name(candidate);
        let distance = compute_edit_distance(name.as_bytes(), normalized.as_bytes());
        let is_similar = if name.len().min(normalized.len()) < MIN_FUZZY_LEN {
            distance == 0
        } else {
            distance <= max_distance || normalized.contains(&name) || name.starts_with(&normalized)
        };
        is_similar.then(|| (distance, format!("`{candidate}`")))
    };
    let mut matches: Vec<_> = candidates.into_iter().filter_map(score_candidate).collect();
    matches.sort_by_key(|&(distance, _)| distance);
    let closest: Vec<_> = matches.into_iter().take(MAX_SUGGESTIONS).map(|(_, text)| text).collect();
    (!closest.is_empty()).then(|| format!("did you mean {}?", closest.join(" or ")))
}

/// Computes the optimal string alignment distance: the Levenshtein distance, with a transposition
/// of adjacent bytes as one more kind of edit.
fn compute_edit_distance(a: &[u8], b: &[u8]) -> usize {
    // `distances[i][j]` is the distance between `a[..i]` and `b[..j]`.
    let mut distances = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            if i == 0 || j == 0 {
                distances[i][j] = i + j;
                continue;
            }
            let substitution = distances[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            let insertion_or_deletion = distances[i][j - 1].min(distances[i - 1][j]) + 1;
            distances[i][j] = substitution.min(insertion_or_deletion);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                distances[i][j] = distances[i][j].min(distances[i - 2][j - 2] + 1);
            }
        }
    }
    distances[a.len()][b.len()]
}
