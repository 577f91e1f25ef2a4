import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';
import { root } from './root.js';

/** The engine reads the catalogue, whose `char` and `name` columns the adapter knows only as text. */
const textTypes = { 18: 25, 19: 25, 1002: 1009, 1003: 1009 };

const engineFile = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm');
const { instance } = await WebAssembly.instantiate(
  readFileSync(join(dirname(engineFile), 'schema_engine_bg.wasm')),
  { './schema_engine_bg.js': bindings },
);
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start?.();

/** The SQL that would take a database to prisma/schema.prisma. Empty when they agree. */
export async function diffSchema(url) {
  const pool = new pg.Pool({ connectionString: url });
  const query = pool.query.bind(pool);
  pool.query = async (...args) => {
    const result = await query(...args);
    for (const field of result.fields ?? [])
      field.dataTypeID = textTypes[field.dataTypeID] ?? field.dataTypeID;
    return result;
  };
  const files = [
    { path: 'schema.prisma', content: readFileSync(join(root, 'prisma/schema.prisma'), 'utf8') },
  ];
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: root },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? '' : stdout;
  } finally {
    await pool.end();
  }
}
