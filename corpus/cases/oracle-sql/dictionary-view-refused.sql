-- about: A dictionary view with no translation is not taken for a missing table of the user's.
-- basis: Database Reference, USER_SNAPSHOTS (recalled)
-- targets: postgres
SELECT name FROM user_snapshots;
-- expect: manual system-object
