-- A panel's intents carry a format version, as saves and events do.
UPDATE panels SET intents = '{"format":1,"body":' || intents || '}';
