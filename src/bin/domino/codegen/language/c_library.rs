//! The names that a generated C or C++ function cannot have: those that its headers declare in any
//! version of glibc, and gcc's built-in functions. `tests/command/emit/names.rs` checks the lists
//! against the installed headers.

use crate::codegen::identifier::matches_any;

const MACROS_AND_TYPES: &str = "*_BIT *_ENDIAN *_MAX *_MAXWIDTH *_MIN *_WIDTH *_t *sys_errlist \
    *sys_nerr AVR BUFSIZ BYTE_ORDER EOF EXIT_* FD_* FILE LT_OBJDIR L_* MAX_CANON MAX_INPUT NFDBITS \
    NL_* NULL NZERO ONCE_FLAG_INIT PIPE_BUF PTHREAD_* P_tmpdir RENAME_* SEEK_* SP STDC_HEADERS \
    WCONTINUED WEXITED WEXITSTATUS WIF* WNOHANG WNOWAIT WSTOPPED WSTOPSIG WTERMSIG WUNTRACED abs \
    alloca assert be16toh be32toh be64toh drand48_data errno fd_mask fd_set getc gnu_dev_* htobe* \
    htole* le16toh le32toh le64toh major makedev minor obstack offsetof once_flag putc random_data \
    stderr stdin stdout timespec timeval u_char u_int u_long u_short uint ulong ushort va_arg \
    va_copy va_end va_list va_start w_coredump w_retcode w_stopsig w_stopval w_termsig wait";
/// C++ can overload the other functions. These have the parameter types of a generated function on
/// targets where `size_t` is `unsigned long long`.
const ALLOCATORS: &str = "calloc malloc";
const FUNCTIONS: &str = "*printf *rand48 *scanf a64l abort aligned_alloc arc4random* at_quick_exit \
    atexit atof atoi atol bcmp bcopy bsearch bzero call_once cfree clearenv clearerr ctermid \
    dcgettext dgettext div dtostrf ecvt execl execle execlp execv execve execvp exit fclose fcvt \
    fdopen feclearexcept fegetenv fegetexceptflag fegetround feholdexcept feof feraiseexcept \
    ferror fesetenv fesetexceptflag fesetround fetestexcept feupdateenv fflush ffs ffsimax ffsl \
    fgetc fgetpos fgets fileno flockfile fmemopen fopen fork fputc fputs fread free \
    free_aligned_sized free_sized freopen fseek fseeko fsetpos ftell ftello ftrylockfile \
    funlockfile fwrite gcvt getc getchar getdelim getenv getline getloadavg gets getsubopt gettext \
    getw imaxabs index initstate isalnum isalpha isascii isblank iscntrl isdigit isgraph islower \
    isprint ispunct isspace isupper iswalnum iswalpha iswblank iswcntrl iswdigit iswgraph iswlower \
    iswprint iswpunct iswspace iswupper iswxdigit isxdigit itoa l64a labs lcong48 ldiv llabs lldiv \
    ltoa mblen mbstowcs mbtowc memalignment memchr memcmp memcpy memmove mempcpy memset mkdtemp \
    mkstemp mkstemps mktemp on_exit open_memstream pclose perror popen posix_memalign pselect putc \
    putchar putenv puts putw qecvt qfcvt qgcvt qsort quick_exit rand random realloc reallocarray \
    realpath remove rename renameat rewind rindex rpmatch seed48 select setbuf setbuffer setenv \
    setlinebuf setstate setvbuf srand srandom stpcpy stpncpy strcasecmp strcat strchr strcmp \
    strcpy strcspn strdup strfmon strfrom* strftime strlen strncasecmp strncat strncmp strncpy \
    strndup strnlen strpbrk strrchr strspn strstr strtod strtof strtol strtold strtoq strtoul \
    strtouq system tempnam tmpfile tmpnam toascii tolower toupper towlower towupper uabs uimaxabs \
    ulabs ullabs ultoa umaxabs ungetc unsetenv utoa valloc wcstombs wctomb";
const MATH_FUNCTIONS: &str = "acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi \
    cabs cacos cacosh carg casin casinh catan catanh cbrt ccos ccosh ceil cexp cimag clog clog10 \
    conj copysign cos cosh cospi cpow cproj creal csin csinh csqrt ctan ctanh drem erf erfc exp \
    exp10 exp2 expm1 fabs fdim finite floor fma fmax fmin fmod frexp gamma hypot ilogb isinf isnan \
    j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb lrint lround modf nan nearbyint \
    nextafter nexttoward pow pow10 remainder remquo rint round roundeven scalb scalbln scalbn \
    signbit significand sin sincos sinh sinpi sqrt tan tanh tanpi tgamma trunc y0 y1 yn";
/// The suffixes of a function's variants for other floating-point types and for thread safety.
const SUFFIXES: &str = "f l _r f_r l_r _unlocked f16 f32 f32x f64 f64x f128 d32 d64 d64x d128";

pub fn is_cpp_name(name: &str) -> bool {
    // The standard reserves these for the implementation.
    let is_reserved = matches!(name.as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..]);
    is_reserved || matches_any(MACROS_AND_TYPES, name) || matches_any(ALLOCATORS, name)
}

pub fn is_c_name(name: &str) -> bool {
    // Libraries also have functions such as `_exit`.
    let unprefixed = name.trim_prefix('_');
    let mut stems = SUFFIXES
        .split(' ')
        .filter_map(|suffix| unprefixed.strip_suffix(suffix))
        .chain([unprefixed]);
    is_cpp_name(name)
        || stems.any(|stem| matches_any(FUNCTIONS, stem) || matches_any(MATH_FUNCTIONS, stem))
}
