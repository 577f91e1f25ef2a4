// A process that uses a data folder: it answers each message, an SQL statement, and leaves when disconnected.
import { connectDatabase } from '../../../dist/platform/database/connectDatabase.js';
import { openDatabase } from '../../../dist/platform/database/openDatabase.js';
import { joinCluster } from '../../../dist/platform/postgres/joinCluster.js';

const [dataDir, uid] = process.argv.slice(2);
try {
  const db = await (uid ? joinAs(Number(uid)) : openDatabase({ dataDir }));
  process.on('message', (statement) =>
    db.sql.unsafe(statement).then(
      (rows) => process.send({ rows: [...rows] }),
      (error) => process.send({ error: error.message }),
    ),
  );
  process.on('disconnect', () => db.close());
  process.send({});
} catch (error) {
  process.send({ error: error.message }, () => process.disconnect());
}

/** Does not migrate, since the checkout may be closed to that user. */
async function joinAs(id) {
  process.setgid(id);
  process.setuid(id);
  const cluster = await joinCluster(dataDir);
  const { sql, close } = connectDatabase(cluster.url);
  return { sql, close: () => close().then(cluster.leave) };
}
