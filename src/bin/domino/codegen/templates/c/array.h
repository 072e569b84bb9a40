/* Domino tilings of $boards$, $answer$.
 * Made by: $command$
 *
 * $name$_at($sides,$) returns a count, as a $name$_cell. Sides are 1-based, and
 * must be within the table. The array itself is $name$$index$.
 *
 * To store the table in flash on AVR, ESP8266 or Teensy 4, define $upper_name$_PROGMEM first.
 *
 * Each file that includes this gets a copy of the table. To share one, define
 * $upper_name$_EXTERN in every file, and $upper_name$_DEFINE in one of them. */
#ifndef $guard$
#define $guard$

#ifdef $upper_name$_COLS
#error "a different table is already named $name$; give one of them another --name"
#endif

#include <stdint.h>

@if !single_row
#define $upper_name$_ROWS $rows$
@end
#define $upper_name$_COLS $cols$
@if cells has E9

/* Before C++11, a literal has at most 32 bits. */
#define $upper_name$_E9 ((uint64_t)1000000000)
@end

typedef uint$bits$_t $name$_cell;

/* AVR and ESP8266 store an ordinary array in RAM, and need special loads for one in flash.
 * On ESP8266 those loads also work on RAM, so they are used with any attribute. */
#if defined(__AVR__) && defined($upper_name$_PROGMEM)
#include <avr/pgmspace.h>
#if FLASHEND > 0xFFFF
#define $upper_name$_FLASH_BYTE(offset) pgm_read_byte_far(pgm_get_far_address($upper_name$_ARRAY) + (offset))
#elif defined(__AVR_TINY__)
/* The ATtiny10 family maps flash at this base address, which pgm_read_byte may add twice. */
#define $upper_name$_FLASH_BYTE(offset) \
    (*(const uint8_t *)(((uintptr_t)$upper_name$_ARRAY + (offset)) | __AVR_TINY_PM_BASE_ADDRESS__))
#else
#define $upper_name$_FLASH_BYTE(offset) pgm_read_byte((const uint8_t *)$upper_name$_ARRAY + (offset))
#endif
#elif defined(ESP8266) && (defined($upper_name$_PROGMEM) || defined(DOMINO_TABLE_ATTRIBUTE))
#include <pgmspace.h>
#define $upper_name$_FLASH_BYTE(offset) pgm_read_byte((const uint8_t *)$upper_name$_ARRAY + (offset))
#endif

#if defined($upper_name$_FLASH_BYTE) && defined($upper_name$_PROGMEM)
/* Direct indexing would read wrong data, so the array is renamed to make it a compile error. */
#define $upper_name$_ARRAY $name$_in_flash
#if defined(__AVR__) && FLASHEND > 0xFFFF
/* Other code reads PROGMEM data through 16-bit pointers, which address only the first 64 KiB of
 * flash. So the table is linked after that data, in .text, aligned as functions must be. */
#define $upper_name$_PLACEMENT __attribute__((__section__(".text.$name$_in_flash"), __aligned__(2)))
#elif defined(__AVR__) && defined(__clang__)
/* clang may ignore PROGMEM, so the section is named explicitly. */
#define $upper_name$_PLACEMENT __attribute__((__section__(".progmem.data")))
#else
#define $upper_name$_PLACEMENT PROGMEM
#endif
#else
#define $upper_name$_ARRAY $name$
#if defined(__IMXRT1062__) && defined($upper_name$_PROGMEM)
/* Teensy 4 copies other constants to RAM, but reads this flash section with ordinary loads.
 * `.progmem` itself would cause a section type conflict with a sketch's non-const data. */
#define $upper_name$_PLACEMENT __attribute__((__section__(".progmem.$name$")))
#elif defined(DOMINO_TABLE_ATTRIBUTE)
#define $upper_name$_PLACEMENT DOMINO_TABLE_ATTRIBUTE
#else
#define $upper_name$_PLACEMENT
#endif
#endif

/* The accessor is shared with the array, since only the file that defines the array is guaranteed
 * to know its address space. */
#if defined($upper_name$_EXTERN) || defined($upper_name$_DEFINE)
#ifdef __cplusplus
extern "C" {
#endif
#ifdef $upper_name$_DEFINE
/* An attribute that uses __COUNTER__ would name one section here, and another below. */
extern const $name$_cell $upper_name$_ARRAY$dimensions$;
#else
extern const $name$_cell $upper_name$_ARRAY$dimensions$ $upper_name$_PLACEMENT;
#endif
$name$_cell $name$_at($parameters,$);
#ifdef __cplusplus
}
#endif
#endif

#if !defined($upper_name$_EXTERN) || defined($upper_name$_DEFINE)
#ifndef $upper_name$_DEFINE
static
/* MSVC reports its standard in _MSVC_LANG, and by default leaves __cplusplus at C++98. */
#if (defined(__cplusplus) && __cplusplus >= 201103L) || defined(_MSVC_LANG)
constexpr
#endif
#endif
const $name$_cell $upper_name$_ARRAY$dimensions$ $upper_name$_PLACEMENT = {
    $cells$
};

#if defined(__AVR__) && defined(DOMINO_TABLE_ATTRIBUTE) && !defined($upper_name$_PROGMEM)
/* The attribute's address space is unknown, so calling the accessor is a compile error. */
$name$_cell $name$_at($parameters,$)
    __attribute__((__error__("define $upper_name$_PROGMEM instead of DOMINO_TABLE_ATTRIBUTE")));
#else
/* Local names have the table's name as a prefix, to avoid conflicts with variables and macros. */
#ifndef $upper_name$_DEFINE
static inline
#endif
$name$_cell $name$_at($parameters,$) {
#ifdef $upper_name$_FLASH_BYTE
    $name$_cell $name$_count;
    uint8_t *$name$_bytes = (uint8_t *)&$name$_count;
@if single_row
    unsigned $name$_index = $name$_cols - 1;
@else
    unsigned $name$_index = ($name$_rows - 1) * $upper_name$_COLS + $name$_cols - 1;
@end
    unsigned $name$_start = $name$_index * sizeof $name$_count, $name$_i;
    for ($name$_i = 0; $name$_i < sizeof $name$_count; $name$_i++)
        $name$_bytes[$name$_i] = $upper_name$_FLASH_BYTE($name$_start + $name$_i);
    return $name$_count;
#else
@if single_row
    return $name$[$name$_cols - 1];
@else
    return $name$[$name$_rows - 1][$name$_cols - 1];
@end
#endif
}
#endif
#endif

#undef $upper_name$_FLASH_BYTE
#undef $upper_name$_ARRAY
#undef $upper_name$_PLACEMENT

#endif
