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
