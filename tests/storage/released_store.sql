-- A store from before migrations: bookings alone, in format 1.
BEGIN TRANSACTION;
CREATE TABLE slotwise_bookings (
  id INTEGER NOT NULL,
  "key" VARCHAR(255) NOT NULL,
  reference VARCHAR(16) NOT NULL,
  revision INTEGER NOT NULL,
  status VARCHAR(16) NOT NULL,
  domain TEXT NOT NULL,
  item TEXT,
  item_key TEXT NOT NULL,
  details JSON NOT NULL,
  starts DATETIME,
  ends DATETIME,
  created DOUBLE NOT NULL,
  held_until DOUBLE,
  reason TEXT,
  PRIMARY KEY (id),
  UNIQUE (reference, revision),
  UNIQUE ("key")
);
INSERT INTO "slotwise_bookings" VALUES(1,'0d6f8f532d0e21444f56e0a5b972dc01','GWH3B-MKGXZ',0,'confirmed','bike','Tandem','tandem','{"date": "2026-12-26", "length": "2 days", "customer": "Ada Example", "phone": "07700 900123"}','2026-12-26 00:00:00.000000','2026-12-28 00:00:00.000000',1798210800.0,NULL,NULL);
CREATE TABLE slotwise_bookings_format (
  id INTEGER NOT NULL,
  version INTEGER NOT NULL,
  PRIMARY KEY (id)
);
INSERT INTO "slotwise_bookings_format" VALUES(1,1);
CREATE INDEX slotwise_bookings_stock ON slotwise_bookings (domain, item_key, ends);
COMMIT;
