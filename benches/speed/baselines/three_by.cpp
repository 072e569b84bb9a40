// The textbook 3xN matrix exponentiation. Reads even lengths, then prints the total time in seconds
// and the sum of the counts.

#include <stdint.h>

#include <ctime>
#include <iostream>
#include <vector>

const uint64_t MODULUS = 1000000007;

struct Matrix {
    uint64_t entries[2][2];
};

Matrix multiply(const Matrix &a, const Matrix &b) {
    Matrix product = {{{0, 0}, {0, 0}}};
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            for (int k = 0; k < 2; k++)
                product.entries[i][j] =
                    (product.entries[i][j] + a.entries[i][k] * b.entries[k][j]) % MODULUS;
    return product;
}

Matrix power(const Matrix &base, uint64_t exponent) {
    const Matrix identity = {{{1, 0}, {0, 1}}};
    if (exponent == 0) return identity;
    Matrix half = power(base, exponent / 2);
    Matrix square = multiply(half, half);
    return exponent % 2 ? multiply(square, base) : square;
}

int main() {
    std::vector<uint64_t> lengths;
    for (uint64_t length; std::cin >> length;) lengths.push_back(length);

    const Matrix step = {{{4, MODULUS - 1}, {1, 0}}};
    uint64_t sum = 0;
    std::clock_t start = std::clock();
    for (size_t i = 0; i < lengths.size(); i++) {
        Matrix result = power(step, lengths[i] / 2);
        sum += (result.entries[0][0] + result.entries[0][1]) % MODULUS;
    }
    std::cout << double(std::clock() - start) / CLOCKS_PER_SEC << " " << sum << "\n";
}
