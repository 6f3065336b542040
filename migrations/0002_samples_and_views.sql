-- A problem's uniform sample, in the order of keys and spellings.
CREATE TABLE sample_rows (
    problem  INTEGER NOT NULL REFERENCES problems,
    position INTEGER NOT NULL,
    symmetry INTEGER NOT NULL REFERENCES symmetries,
    key      TEXT NOT NULL,
    spelling TEXT NOT NULL, -- of the member that was drawn
    solution TEXT NOT NULL,
    UNIQUE (problem, position)
);

-- The scopes that begin "count --", and the sample, hold what a list does not show at a glance, so they stay beside it.
DROP VIEW IF EXISTS summary;
CREATE VIEW summary AS
SELECT p.puzzle, p.board, c.scope, c.status,
    CASE
        WHEN c.scope GLOB 'count*' THEN iif(CAST(CAST(c.classes AS INTEGER) AS TEXT) = c.classes, CAST(c.classes AS INTEGER), c.classes)
        WHEN c.scope IN ('each-start', 'sample') THEN NULL
        ELSE (SELECT coalesce(sum(t.classes), 0)
              FROM class_totals t JOIN symmetries s ON s.id = t.symmetry
              WHERE t.problem = p.id AND c.scope IN ('all', s.name))
    END AS classes,
    CASE
        WHEN c.scope GLOB 'count*' OR c.scope = 'sample'
            THEN iif(CAST(CAST(c.solutions AS INTEGER) AS TEXT) = c.solutions, CAST(c.solutions AS INTEGER), c.solutions)
        WHEN c.scope = 'each-start' THEN (SELECT count(*) FROM start_rows r WHERE r.problem = p.id)
        ELSE (SELECT coalesce(sum(t.classes * (p.motions / s.motions)), 0)
              FROM class_totals t JOIN symmetries s ON s.id = t.symmetry
              WHERE t.problem = p.id AND c.scope IN ('all', s.name))
    END AS solutions,
    p.name, p.height, p.width
FROM problems p
JOIN collections c ON c.problem = p.id
WHERE c.scope IN ('all', 'sample') OR c.scope GLOB 'count --*'
   OR NOT EXISTS (SELECT 1 FROM collections whole WHERE whole.problem = p.id AND whole.scope = 'all' AND whole.status = 'complete');

CREATE VIEW samples AS
SELECT p.puzzle, p.board, r.key, s.name AS symmetry, p.motions / s.motions AS orbit, r.solution, p.height, p.width
FROM problems p
CROSS JOIN sample_rows r ON r.problem = p.id
CROSS JOIN symmetries s ON s.id = r.symmetry;

-- Private. A key spelled out: the JSON array of its squares, each as row * width + col.
-- A path's squares are the running sums of its first square and its moves' strides.
CREATE VIEW spelled_rows AS
SELECT p.puzzle, p.board, r.key, s.name AS symmetry, p.motions / s.motions AS orbit, p.height, p.width,
    CASE
    WHEN p.puzzle = 'queens' THEN (
        WITH RECURSIVE line(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM line WHERE i + 1 < p.height)
        SELECT json_group_array(i * p.width + iif(p.width <= 36,
            instr(digits, substr(r.key, i + 2, 1)) - 1,
            36 * instr(digits, substr(r.key, 2 * i + 2, 1)) + instr(digits, substr(r.key, 2 * i + 3, 1)) - 37))
        FROM line, (SELECT '0123456789abcdefghijklmnopqrstuvwxyz' AS digits))
    WHEN p.puzzle IN ('tours', 'closed-tours') THEN (
        SELECT json_group_array(square) FROM (
            SELECT sum(CASE value
                WHEN 0 THEN -2 * p.width - 1 WHEN 1 THEN -2 * p.width + 1 WHEN 2 THEN -p.width + 2 WHEN 3 THEN p.width + 2
                WHEN 4 THEN 2 * p.width + 1 WHEN 5 THEN 2 * p.width - 1 WHEN 6 THEN p.width - 2 WHEN 7 THEN -p.width - 2
                ELSE iif(p.puzzle = 'tours', CAST(substr(r.key, 2, length(r.key) - p.height * p.width) AS INTEGER), 0)
                END) OVER (ROWS UNBOUNDED PRECEDING) AS square
            FROM json_each('[8' || replace(replace(replace(replace(replace(replace(replace(replace(
                substr(r.key, iif(p.puzzle = 'tours', length(r.key) - p.height * p.width + 2, 2), p.height * p.width - 1),
                '0', ',0'), '1', ',1'), '2', ',2'), '3', ',3'), '4', ',4'), '5', ',5'), '6', ',6'), '7', ',7') || ']')))
    WHEN p.puzzle = 'maze' THEN (
        SELECT json_group_array(square) FROM (
            SELECT sum(CASE value
                WHEN 0 THEN p.width WHEN 1 THEN -1 WHEN 2 THEN 1 WHEN 3 THEN -p.width
                -- The definition begins "start ROW,COL".
                ELSE CAST(substr(p.definition, 7, 9) AS INTEGER) * p.width + CAST(substr(p.definition, instr(p.definition, ',') + 1, 9) AS INTEGER)
                END) OVER (ROWS UNBOUNDED PRECEDING) AS square
            FROM json_each('[4' || replace(replace(replace(replace(substr(r.key, 2), 'd', ',0'), 'l', ',1'), 'r', ',2'), 'u', ',3') || ']')))
    END AS squares
FROM problems p
CROSS JOIN class_rows r ON r.problem = p.id
CROSS JOIN symmetries s ON s.id = r.symmetry;

CREATE VIEW class_squares AS
SELECT c.puzzle, c.board, c.key, j.key + 1 AS step, j.value / c.width AS "row", j.value % c.width AS col
FROM spelled_rows c
CROSS JOIN json_each(c.squares) j;

-- No board of tours that can be listed has columns past zz.
CREATE VIEW class_solutions AS
SELECT puzzle, board, key, symmetry, orbit, height, width,
    CASE puzzle
    WHEN 'maze' THEN upper(substr(key, 2))
    WHEN 'queens' THEN (SELECT group_concat(value % width, ' ') FROM json_each(squares))
    ELSE (SELECT group_concat(
            iif(value % width < 26, '', char(96 + value % width / 26)) || char(97 + value % width % 26) || (height - value / width), ' ')
          FROM json_each(squares))
    END AS solution
FROM spelled_rows;
