masks = {}  # Maps each column that has holes to their bitmask.
for row, col in holes:
@if one_based
    row, col = row - 1, col - 1
@end
@if transposes
    if transposed:
        row, col = col, row
@end
    if not (0 <= row < rows and 0 <= col < cols):
        raise SystemExit("$hole_error$")
    masks[col] = masks.get(col, 0) | 1 << row

tiled_cols = 0
for col, blocked in sorted(masks.items()):
    ways = tile_columns(ways, col - tiled_cols)
    tiled_cols = col
    # Marks the holes as covered, and discards the states in which a tile covers one.
    ways = [ways[mask - blocked] if mask & blocked == blocked else 0 for mask in range(size)]
ways = tile_columns(ways, cols - tiled_cols)
