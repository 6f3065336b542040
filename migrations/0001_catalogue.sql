CREATE TABLE symmetries (
    id      INTEGER PRIMARY KEY,
    name    TEXT NOT NULL UNIQUE,
    motions INTEGER NOT NULL
);
INSERT INTO symmetries VALUES
    (0, 'none', 1), (1, 'rot180', 2), (2, 'rot90', 4), (3, 'flip-lr', 2), (4, 'flip-ud', 2),
    (5, 'flips', 4), (6, 'diagonal', 2), (7, 'antidiagonal', 2), (8, 'diagonals', 4), (9, 'full', 8);

CREATE TABLE problems (
    id         INTEGER PRIMARY KEY,
    puzzle     TEXT NOT NULL,
    board      TEXT NOT NULL,
    height     INTEGER NOT NULL,
    width      INTEGER NOT NULL,
    motions    INTEGER NOT NULL, -- the orbit of a class with no symmetry
    name       TEXT,             -- the file it was first read from
    definition TEXT,             -- walls, start and goals, where the board alone does not say
    UNIQUE (puzzle, board)
);

-- Counts are decimal TEXT: past 64 bits, an INTEGER column would round them.
CREATE TABLE collections (
    id        INTEGER PRIMARY KEY,
    problem   INTEGER NOT NULL REFERENCES problems,
    scope     TEXT NOT NULL,
    status    TEXT NOT NULL CHECK (status IN ('partial', 'complete')),
    split     TEXT NOT NULL,    -- what the numbers of its units mean
    units     INTEGER NOT NULL,
    shards    INTEGER NOT NULL, -- N of --shard I/N, or 0
    classes   TEXT,             -- of a complete count
    solutions TEXT,             -- of a complete count
    UNIQUE (problem, scope)
);

-- A unit's rows and its mark here commit together.
CREATE TABLE done_units (
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    unit       INTEGER NOT NULL,
    result     TEXT NOT NULL, -- JSON: a tally, or the number and checksum of its classes
    PRIMARY KEY (collection, unit)
) WITHOUT ROWID;

-- One row a class, whichever scopes found it.
CREATE TABLE class_rows (
    problem  INTEGER NOT NULL,
    key      TEXT NOT NULL,
    symmetry INTEGER NOT NULL,
    PRIMARY KEY (problem, key)
) WITHOUT ROWID;
CREATE INDEX symmetric_rows ON class_rows (problem, key, symmetry) WHERE symmetry <> 0;

CREATE TABLE class_totals (
    problem  INTEGER NOT NULL REFERENCES problems,
    symmetry INTEGER NOT NULL REFERENCES symmetries,
    classes  INTEGER NOT NULL,
    PRIMARY KEY (problem, symmetry)
) WITHOUT ROWID;

-- The key at every 4,096th position, from the first key as far as is known.
CREATE TABLE class_marks (
    problem  INTEGER NOT NULL REFERENCES problems,
    position INTEGER NOT NULL,
    key      TEXT NOT NULL,
    PRIMARY KEY (problem, position)
) WITHOUT ROWID;

CREATE TABLE start_rows (
    problem  INTEGER NOT NULL REFERENCES problems,
    square   INTEGER NOT NULL,
    start    TEXT NOT NULL,
    symmetry INTEGER NOT NULL REFERENCES symmetries,
    key      TEXT NOT NULL,
    solution TEXT NOT NULL,
    UNIQUE (problem, square)
);

CREATE VIEW classes AS
SELECT p.puzzle, p.board, r.key, s.name AS symmetry, p.motions / s.motions AS orbit, p.height, p.width
FROM problems p
CROSS JOIN class_rows r ON r.problem = p.id
CROSS JOIN symmetries s ON s.id = r.symmetry;

CREATE VIEW start_tours AS
SELECT p.puzzle, p.board, r.start, r.key, s.name AS symmetry, p.motions / s.motions AS orbit, r.solution, p.height, p.width
FROM problems p
JOIN start_rows r ON r.problem = p.id
JOIN symmetries s ON s.id = r.symmetry;

CREATE VIEW summary AS
SELECT p.puzzle, p.board, c.scope, c.status,
    CASE c.scope
        WHEN 'count' THEN iif(CAST(CAST(c.classes AS INTEGER) AS TEXT) = c.classes, CAST(c.classes AS INTEGER), c.classes)
        WHEN 'each-start' THEN NULL
        ELSE (SELECT coalesce(sum(t.classes), 0)
              FROM class_totals t JOIN symmetries s ON s.id = t.symmetry
              WHERE t.problem = p.id AND c.scope IN ('all', s.name))
    END AS classes,
    CASE c.scope
        WHEN 'count' THEN iif(CAST(CAST(c.solutions AS INTEGER) AS TEXT) = c.solutions, CAST(c.solutions AS INTEGER), c.solutions)
        WHEN 'each-start' THEN (SELECT count(*) FROM start_rows r WHERE r.problem = p.id)
        ELSE (SELECT coalesce(sum(t.classes * (p.motions / s.motions)), 0)
              FROM class_totals t JOIN symmetries s ON s.id = t.symmetry
              WHERE t.problem = p.id AND c.scope IN ('all', s.name))
    END AS solutions,
    p.name, p.height, p.width
FROM problems p
JOIN collections c ON c.problem = p.id
WHERE c.scope = 'all'
   OR NOT EXISTS (SELECT 1 FROM collections whole WHERE whole.problem = p.id AND whole.scope = 'all' AND whole.status = 'complete');
