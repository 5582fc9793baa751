-- The definitions that install_once has run.
CREATE TABLE IF NOT EXISTS sqlferry.installed_text (checksum text NOT NULL);
