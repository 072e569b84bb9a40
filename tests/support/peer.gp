\\ The fastest known PARI/GP code for domino counts. Requires w <= n and an even area.
\\ P has the roots 2 + z^j + z^-j, and the count is the resultant of P and G.
default(debugmem, 0);
P(w) = my(d = w\2); Pol(vector(d+1, j, (-1)^(j-1) * binomial(w-j+1, j-1)), 'y);
G(p, n, u) = {
  my(t = Mod(u*('y+2), u*p), a = t^0, b = 0*t);
  foreach(binary(n\2), bit, my(e = (a+b)*(a-b));
    [a, b] = if(bit, [a*(t*a-2*b), e], [e, b*(2*a-t*b)]));
  lift(if(n%2, a, a-b))
};

\\ For a prime modulus less than 2^63, with PARI's word-size polynomials (Flx).
install(ZX_to_Flx, GU); install(Flx_get_red, GU); install(Flx_rem, GGU); install(Flxq_mul, GGGU);
install(Flx_add, GGU); install(Flx_sub, GGU); install(Flx_double, GU); install(Flx_resultant, uGGU);
count_mod_prime(w, n, m) = {
  my(p = ZX_to_Flx(P(w), m), r = Flx_get_red(p, m), t = Flx_rem(ZX_to_Flx('y+2, m), r, m));
  my(a = ZX_to_Flx(Pol(1, 'y), m), b = ZX_to_Flx(Pol(0, 'y), m));
  foreach(binary(n\2), bit, my(e = Flxq_mul(Flx_sub(a, b, m), Flx_add(a, b, m), r, m));
    if(bit, a = Flxq_mul(a, Flx_sub(Flxq_mul(t, a, r, m), Flx_double(b, m), m), r, m); b = e,
            b = Flxq_mul(b, Flx_sub(Flx_double(a, m), Flxq_mul(t, b, r, m), m), r, m); a = e));
  Flx_resultant(p, if(n%2, a, Flx_sub(a, b, m)), m)
};

\\ For any other modulus.
count_mod_composite(w, n, m) = my(p = P(w)); polresultant(p, lift(G(p, n, Mod(1, m)))) % m;

\\ The exact count for w up to about 10: the division-free determinant of multiplication by G.
count_by_determinant(w, n) = {
  my(p = P(w), d = w\2, g = G(p, n, 1), rows = matrix(d, d));
  for(j = 1, d, rows[, j] = Colrev(g, d); g = g*'y % p);
  (-1)^d * polcoef(charpoly(rows, 'x, 3), 0)
};

\\ The exact count for greater w: one resultant for each irreducible factor of P.
count_by_resultants(w, n) = vecprod([polresultant(f, G(f, n, 1)) | f <- Vec(factor(P(w))[, 1])]);
