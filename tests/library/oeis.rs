//! A selection from A099390 of the On-Line Encyclopedia of Integer Sequences.

use domino_tilings::{count_mod, lookup_exact};

use crate::EDGE_CASE_MODULI;
use crate::support::oracles::reduce_decimal;

const A099390: [(u64, u64, &str); 28] = [
    (1, 2, "1"),
    (2, 14, "610"),
    (3, 6, "41"),
    (4, 7, "781"),
    (5, 8, "14824"),
    (6, 7, "31529"),
    (8, 8, "12988816"),
    (9, 12, "1937528668711"),
    (10, 10, "258584046368"),
    (11, 14, "722364079570222320"),
    (12, 12, "53060477521960000"),
    (13, 14, "1974622635952709613247"),
    (14, 14, "112202208776036178000000"),
    (2, 44, "1134903170"),
    (3, 42, "808717138331"),
    (4, 41, "2049343473222853105"),
    (7, 38, "2139322438385927464134216597321"),
    (8, 37, "59910906858316135793197152797861713"),
    (11, 34, "170000982228255684137556984155438968968336995"),
    (14, 32, "697462109979490713881364900042789729067325636309067290"),
    (15, 16, "24080184063411167042923575793"),
    (15, 30, "923928802526649277978986699734118237839301236744758561"),
    (16, 16, "2444888770250892795802079170816"),
    (17, 28, "1972735872095403438212230081029421134803170029655938671161"),
    (18, 27, "47178375951470127843602209757114288253211091609028690731683"),
    (20, 25, "2680974873657434799932285008304447338428726293315978337364167"),
    (21, 24, "7851276658198401943742917111628956537319699583646147385187281"),
    (22, 24, "8385935241817955081404580685991155019621262363773232214727429681"),
];

#[test]
fn lookup_exact_matches_oeis() {
    for (rows, cols, digits) in A099390.into_iter().filter(|&(_, cols, _)| cols <= 14) {
        assert_eq!(lookup_exact(rows as usize, cols as usize).unwrap().to_string(), digits);
    }
}

#[test]
fn count_mod_matches_oeis() {
    for (rows, cols, digits) in A099390 {
        for modulus in EDGE_CASE_MODULI {
            let expected = Ok(reduce_decimal(digits, modulus));
            assert_eq!(count_mod(rows, cols, modulus), expected, "{rows}x{cols} mod {modulus}");
        }
    }
}

#[test]
#[cfg(feature = "alloc")]
fn count_exact_matches_oeis() {
    for (rows, cols, digits) in A099390 {
        assert_eq!(domino_tilings::big::count_exact(cols, rows).unwrap().to_string(), digits);
    }
}
