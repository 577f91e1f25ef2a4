-- CreateEnum
CREATE TYPE "domain_role" AS ENUM ('USER', 'ITEM');

-- CreateEnum
CREATE TYPE "attribute_kind" AS ENUM ('TEXT', 'NUMBER', 'LIST');

-- CreateEnum
CREATE TYPE "event_effect" AS ENUM ('COUNT', 'SEEN_ONLY', 'NEVER_AGAIN');

-- CreateEnum
CREATE TYPE "scope" AS ENUM ('RECOMMEND', 'RECORD', 'READ', 'EDIT', 'ADMIN');

-- CreateTable
CREATE TABLE "dataset" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "time_zone" TEXT NOT NULL,
    "version" BIGINT NOT NULL DEFAULT 0,
    "event_count" BIGINT NOT NULL DEFAULT 0,
    "erasure_salt" UUID NOT NULL DEFAULT gen_random_uuid(),
    "erasure_count" INTEGER NOT NULL DEFAULT 0,
    "loaded_parts" JSONB NOT NULL DEFAULT '{}',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "dataset_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "domain" (
    "id" SERIAL NOT NULL,
    "dataset_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "role" "domain_role",
    "derivation" JSONB,

    CONSTRAINT "domain_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "attribute" (
    "domain_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "kind" "attribute_kind" NOT NULL,
    "public" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "attribute_pkey" PRIMARY KEY ("domain_id","name")
);

-- CreateTable
CREATE TABLE "entity" (
    "id" SERIAL NOT NULL,
    "domain_id" INTEGER NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "label" TEXT,
    "attributes" JSONB,
    "listed" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "delisted" BOOLEAN NOT NULL DEFAULT false,
    "merged_into_id" INTEGER,

    CONSTRAINT "entity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "event_type" (
    "id" SERIAL NOT NULL,
    "dataset_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "weight" DOUBLE PRECISION NOT NULL DEFAULT 1,
    "effect" "event_effect" NOT NULL DEFAULT 'COUNT',

    CONSTRAINT "event_type_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "event" (
    "dataset_id" INTEGER NOT NULL,
    "copy" SERIAL NOT NULL,
    "fingerprint" UUID NOT NULL,
    "time" TIMESTAMPTZ(3),
    "weight" DOUBLE PRECISION NOT NULL,
    "rating" DOUBLE PRECISION,
    "type_id" INTEGER,
    "import_id" INTEGER,
    "entity_ids" INTEGER[],
    "external_id" TEXT,

    CONSTRAINT "event_pkey" PRIMARY KEY ("dataset_id","fingerprint","copy")
);

-- CreateTable
CREATE TABLE "change" (
    "dataset_id" INTEGER NOT NULL,
    "version" BIGINT NOT NULL,
    "body" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "change_pkey" PRIMARY KEY ("dataset_id","version")
);

-- CreateTable
CREATE TABLE "import" (
    "id" SERIAL NOT NULL,
    "dataset_id" INTEGER NOT NULL,
    "file_names" TEXT[],
    "catalogue_of" TEXT,
    "reading" JSON NOT NULL,
    "trace" JSON NOT NULL,
    "row_count" BIGINT NOT NULL DEFAULT 0,
    "added_count" BIGINT NOT NULL DEFAULT 0,
    "rejected_count" BIGINT NOT NULL DEFAULT 0,
    "replaced_count" BIGINT NOT NULL DEFAULT 0,
    "first_time" TIMESTAMPTZ(3),
    "last_time" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "undone_at" TIMESTAMPTZ(3),

    CONSTRAINT "import_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "replaced_event" (
    "replaced_by" INTEGER NOT NULL,
    "copy" INTEGER NOT NULL,
    "fingerprint" UUID NOT NULL,
    "time" TIMESTAMPTZ(3),
    "weight" DOUBLE PRECISION NOT NULL,
    "rating" DOUBLE PRECISION,
    "type_id" INTEGER,
    "import_id" INTEGER,
    "entity_ids" INTEGER[],
    "external_id" TEXT,

    CONSTRAINT "replaced_event_pkey" PRIMARY KEY ("replaced_by","fingerprint","copy")
);

-- CreateTable
CREATE TABLE "erased_key" (
    "dataset_id" INTEGER NOT NULL,
    "digest" UUID NOT NULL,
    "erased_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "erased_key_pkey" PRIMARY KEY ("dataset_id","digest")
);

-- CreateTable
CREATE TABLE "erased_event" (
    "dataset_id" INTEGER NOT NULL,
    "fingerprint" UUID NOT NULL,

    CONSTRAINT "erased_event_pkey" PRIMARY KEY ("dataset_id","fingerprint")
);

-- CreateTable
CREATE TABLE "recommender" (
    "id" SERIAL NOT NULL,
    "dataset_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "recommender_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "recommender_version" (
    "id" SERIAL NOT NULL,
    "recommender_id" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "target" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "mix" JSONB NOT NULL DEFAULT '[]',
    "rules" JSONB NOT NULL,
    "biases" TEXT[],
    "author" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "recommender_version_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "factor" (
    "version_id" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "domains" TEXT[],
    "weight" DOUBLE PRECISION NOT NULL,
    "restart_weight" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "factor_pkey" PRIMARY KEY ("version_id","position")
);

-- CreateTable
CREATE TABLE "bias" (
    "id" SERIAL NOT NULL,
    "dataset_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "entities" JSONB NOT NULL,
    "strength" DOUBLE PRECISION,
    "share" DOUBLE PRECISION,
    "max_results" INTEGER,
    "starts_at" TIMESTAMPTZ(3),
    "ends_at" TIMESTAMPTZ(3),
    "when" JSONB NOT NULL,
    "chart" JSONB,
    "version" INTEGER NOT NULL DEFAULT 1,
    "served_count" BIGINT NOT NULL DEFAULT 0,

    CONSTRAINT "bias_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "api_key" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "prefix" TEXT NOT NULL,
    "scopes" "scope"[],
    "dataset_id" INTEGER,
    "recommenders" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3),
    "revoked_at" TIMESTAMPTZ(3),

    CONSTRAINT "api_key_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "dataset_name_key" ON "dataset"("name");

-- CreateIndex
CREATE UNIQUE INDEX "domain_dataset_id_name_key" ON "domain"("dataset_id", "name");

-- CreateIndex
CREATE UNIQUE INDEX "domain_dataset_id_role_key" ON "domain"("dataset_id", "role");

-- CreateIndex
CREATE UNIQUE INDEX "entity_domain_id_key_key" ON "entity"("domain_id", "key");

-- CreateIndex
CREATE INDEX "entity_merged_into_id_idx" ON "entity"("merged_into_id");

-- CreateIndex
CREATE UNIQUE INDEX "event_type_dataset_id_name_key" ON "event_type"("dataset_id", "name");

-- CreateIndex
CREATE INDEX "event_entity_ids_idx" ON "event" USING GIN ("entity_ids");

-- CreateIndex
CREATE INDEX "import_dataset_id_idx" ON "import"("dataset_id");

-- CreateIndex
CREATE INDEX "replaced_event_entity_ids_idx" ON "replaced_event" USING GIN ("entity_ids");

-- CreateIndex
CREATE UNIQUE INDEX "recommender_dataset_id_name_key" ON "recommender"("dataset_id", "name");

-- CreateIndex
CREATE UNIQUE INDEX "recommender_version_recommender_id_number_key" ON "recommender_version"("recommender_id", "number");

-- CreateIndex
CREATE UNIQUE INDEX "bias_dataset_id_name_key" ON "bias"("dataset_id", "name");

-- CreateIndex
CREATE UNIQUE INDEX "api_key_digest_key" ON "api_key"("digest");

-- AddForeignKey
ALTER TABLE "domain" ADD CONSTRAINT "domain_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attribute" ADD CONSTRAINT "attribute_domain_id_fkey" FOREIGN KEY ("domain_id") REFERENCES "domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entity" ADD CONSTRAINT "entity_domain_id_fkey" FOREIGN KEY ("domain_id") REFERENCES "domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "event_type" ADD CONSTRAINT "event_type_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "change" ADD CONSTRAINT "change_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "replaced_event" ADD CONSTRAINT "replaced_event_replaced_by_fkey" FOREIGN KEY ("replaced_by") REFERENCES "import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "import" ADD CONSTRAINT "import_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "erased_key" ADD CONSTRAINT "erased_key_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "erased_event" ADD CONSTRAINT "erased_event_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "recommender" ADD CONSTRAINT "recommender_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "recommender_version" ADD CONSTRAINT "recommender_version_recommender_id_fkey" FOREIGN KEY ("recommender_id") REFERENCES "recommender"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "factor" ADD CONSTRAINT "factor_version_id_fkey" FOREIGN KEY ("version_id") REFERENCES "recommender_version"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "bias" ADD CONSTRAINT "bias_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "api_key" ADD CONSTRAINT "api_key_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- CreateEnum
CREATE TYPE "job_state" AS ENUM ('QUEUED', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED');

-- CreateTable
CREATE TABLE "session" (
    "digest" TEXT NOT NULL,
    "key_id" INTEGER,
    "is_link" BOOLEAN NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "session_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "job" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "dataset" TEXT NOT NULL,
    "recommender" TEXT,
    "input" JSONB,
    "upload_id" TEXT,
    "file_name" TEXT,
    "state" "job_state" NOT NULL DEFAULT 'QUEUED',
    "progress" DOUBLE PRECISION,
    "message" TEXT,
    "error" TEXT,
    "result" JSONB,
    "quoting_fields" TEXT[],
    "saw_erasure" BOOLEAN NOT NULL DEFAULT false,
    "cancel_requested" BOOLEAN NOT NULL DEFAULT false,
    "author" TEXT NOT NULL,
    "key_id" INTEGER,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "losses" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "started_at" TIMESTAMPTZ(3),
    "heartbeat_at" TIMESTAMPTZ(3),
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "stored_file" (
    "id" TEXT NOT NULL,
    "dataset" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "size" DOUBLE PRECISION,
    "job_id" INTEGER,
    "key_id" INTEGER,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "stored_file_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "file_chunk" (
    "file_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "file_chunk_pkey" PRIMARY KEY ("file_id","position")
);

-- CreateIndex
CREATE INDEX "job_dataset_idx" ON "job"("dataset");

-- CreateIndex
CREATE INDEX "job_state_idx" ON "job"("state");

-- CreateIndex
CREATE INDEX "stored_file_job_id_idx" ON "stored_file"("job_id");

-- AddForeignKey
ALTER TABLE "session" ADD CONSTRAINT "session_key_id_fkey" FOREIGN KEY ("key_id") REFERENCES "api_key"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "stored_file" ADD CONSTRAINT "stored_file_job_id_fkey" FOREIGN KEY ("job_id") REFERENCES "job"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "file_chunk" ADD CONSTRAINT "file_chunk_file_id_fkey" FOREIGN KEY ("file_id") REFERENCES "stored_file"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- CreateTable
CREATE TABLE "chart_series" (
    "digest" TEXT NOT NULL,
    "dataset_id" INTEGER NOT NULL,
    "used_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "chart_series_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "chart_snapshot" (
    "series" TEXT NOT NULL,
    "first" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "members" BIGINT[],
    "stamps" BIGINT[],

    CONSTRAINT "chart_snapshot_pkey" PRIMARY KEY ("series","first")
);

-- CreateIndex
CREATE INDEX "chart_series_dataset_id_idx" ON "chart_series"("dataset_id");

-- AddForeignKey
ALTER TABLE "chart_series" ADD CONSTRAINT "chart_series_dataset_id_fkey" FOREIGN KEY ("dataset_id") REFERENCES "dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "chart_snapshot" ADD CONSTRAINT "chart_snapshot_series_fkey" FOREIGN KEY ("series") REFERENCES "chart_series"("digest") ON DELETE CASCADE ON UPDATE CASCADE;

-- CreateTable
CREATE TABLE "audit_entry" (
    "id" SERIAL NOT NULL,
    "time" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "author" TEXT NOT NULL,
    "key_id" INTEGER,
    "channel" TEXT NOT NULL,
    "reference" TEXT,
    "dataset_id" INTEGER,
    "dataset" TEXT,
    "subject" TEXT NOT NULL,
    "name" TEXT,
    "action" TEXT NOT NULL,
    "changes" JSONB NOT NULL,

    CONSTRAINT "audit_entry_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "audit_entry_dataset_id_idx" ON "audit_entry"("dataset", "id");

-- Prisma's models cannot express what follows, nor the "C" collation that orders entity keys by their bytes.

-- The number only tells identical events apart, so it may come round again.
ALTER SEQUENCE "event_copy_seq" CYCLE;

-- The update locks the dataset's row until the commit, so versions are gapless and in commit order.
CREATE FUNCTION append_change(dataset_id integer, body json, event_delta bigint) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    next_version bigint;
BEGIN
    UPDATE "dataset" SET "version" = "version" + 1, "event_count" = "event_count" + event_delta
    WHERE "id" = dataset_id
    RETURNING "version" INTO next_version;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    INSERT INTO "change" ("dataset_id", "version", "body") VALUES (dataset_id, next_version, body);
    PERFORM pg_notify('meander_change', dataset_id::text);
    RETURN next_version;
END
$$;

-- Which of a write's entities were erased or merged after it saw `erasures` of those. It locks the dataset's row, so
-- the answer holds until the commit.
CREATE FUNCTION stale_entities(dataset_id integer, erasures integer, ids integer[])
RETURNS TABLE (entity_id integer, user_id integer)
LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT "erasure_count" FROM "dataset" WHERE "id" = dataset_id FOR NO KEY UPDATE) = erasures THEN
        RETURN;
    END IF;
    RETURN QUERY SELECT "id", "merged_into_id" FROM unnest(ids) AS given ("id") LEFT JOIN "entity" USING ("id")
    WHERE "entity"."key" IS NULL OR "merged_into_id" IS NOT NULL;
END
$$;

-- The end of a write that is one statement, which can only be rolled back by an error. A replacing import holds the
-- dataset's row and may want this write's ids, so the write gives way before PostgreSQL would abort either.
CREATE FUNCTION append_change_unless_stale(dataset_id integer, erasures integer, ids integer[], body json, event_delta bigint)
RETURNS bigint
LANGUAGE plpgsql SET lock_timeout = '300ms' AS $$
DECLARE
    next_version bigint;
BEGIN
    IF NOT EXISTS (SELECT FROM stale_entities(dataset_id, erasures, ids)) THEN
        next_version := append_change(dataset_id, body, event_delta);
    END IF;
    IF next_version IS NULL THEN
        RAISE serialization_failure USING MESSAGE = 'An entity or its dataset went during a write.';
    END IF;
    RETURN next_version;
END
$$;

-- The planner's statistics hold sample values, which would keep an erased key.
ALTER TABLE "entity" ALTER "key" SET STATISTICS 0, ALTER "label" SET STATISTICS 0, ALTER "attributes" SET STATISTICS 0;
ALTER TABLE "event" ALTER "external_id" SET STATISTICS 0;
ALTER TABLE "job" ALTER "input" SET STATISTICS 0, ALTER "file_name" SET STATISTICS 0, ALTER "error" SET STATISTICS 0, ALTER "result" SET STATISTICS 0;
ALTER TABLE "stored_file" ALTER "name" SET STATISTICS 0;
-- Chunks and changes are short-lived, so they are not worth compressing.
ALTER TABLE "change" ALTER "body" SET STORAGE EXTERNAL;
ALTER TABLE "file_chunk" ALTER "bytes" SET STATISTICS 0, ALTER "bytes" SET STORAGE EXTERNAL;
