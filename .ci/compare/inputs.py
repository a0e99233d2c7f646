"""Seeded inputs for the comparisons, written by code that shares nothing with warren."""
import random

WORDS = "Amber Brass Cedar Dusty Elm Flint Gilded Hidden Iron Jade Lower Marble North Oak Quiet Red".split()
PLACES = "Attic Cellar Den Gallery Hall Kitchen Library Loft Pantry Study Tower Vault".split()


def names(count, rng):
    return [f"{rng.choice(WORDS)} {rng.choice(PLACES)} {i}" for i in range(count)]


def write_house(path, rooms, doors):
    beside = [[] for _ in rooms]
    for a, b in doors:
        beside[a].append(rooms[b])
        beside[b].append(rooms[a])
    path.write_text("".join(f"{room}; {', '.join(others)}\n" for room, others in zip(rooms, beside)))


def tangle(count, rng):
    """A random tree, and half as many doors again."""
    doors = {(rng.randrange(b), b) for b in range(1, count)}
    while len(doors) < (count - 1) * 3 // 2:
        doors.add(tuple(sorted(rng.sample(range(count), 2))))
    return sorted(doors)


def lattice(side):
    across = [(i, i + 1) for i in range(side * side) if (i + 1) % side]
    return across + [(i, i + side) for i in range(side * (side - 1))]


def write_plan(path, rows, columns, rng):
    values = [str(v) for v in range(100)]
    path.write_text("".join(" ".join(rng.choices(values, k=columns)) + "\n" for _ in range(rows)))


def write_party(path, mobs, memberships, rng):
    """Groups of 2 to 18. Returns the mobs that are in one."""
    groups = []
    while memberships > 0:
        groups.append(rng.sample(mobs, min(memberships, rng.randint(2, 18))))
        memberships -= len(groups[-1])
    path.write_text("".join(", ".join(group) + "\n" for group in groups))
    return sorted({mob for group in groups for mob in group})


def seeded(seed):
    return random.Random(seed)
