// A typical contest solution of 4xN for many cases, with cached squarings of the matrix.

import java.io.*;

public class Main {
    static final long MODULUS = 1000000007;

    static long[] multiply(long[][] matrix, long[] terms) {
        long[] next = new long[4];
        for (int i = 0; i < 4; i++) {
            for (int k = 0; k < 4; k++) next[i] += matrix[i][k] * terms[k];
            next[i] %= MODULUS;
        }
        return next;
    }

    public static void main(String[] arguments) throws IOException {
        long[][][] powers = new long[60][4][4];
        powers[0] = new long[][] {{0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}, {MODULUS - 1, 1, 5, 1}};
        for (int bit = 1; bit < 60; bit++)
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++) {
                    long sum = 0;
                    for (int k = 0; k < 4; k++)
                        sum += powers[bit - 1][i][k] * powers[bit - 1][k][j];
                    powers[bit][i][j] = sum % MODULUS;
                }

        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            long n = Long.parseLong(in.readLine());
            long[] terms = {1, 1, 5, 11};
            for (int bit = 0; bit < 60; bit++) {
                if ((n >> bit & 1) == 1) terms = multiply(powers[bit], terms);
            }
            out.append(terms[0]).append('\n');
        }
        System.out.print(out);
    }
}
