/** SQL for rows whose one column, `dataset`, is a whole `Dataset`. A statement sees all of it in one snapshot. */
export const selectDatasets = `
  SELECT json_build_object(
    'id', id,
    'name', name,
    'timeZone', time_zone,
    'erasureSalt', erasure_salt,
    'userDomain', (SELECT name FROM domain WHERE dataset_id = dataset.id AND role = 'USER'),
    'itemDomain', (SELECT name FROM domain WHERE dataset_id = dataset.id AND role = 'ITEM'),
    'loggedDomains', ARRAY(
      SELECT json_build_object('id', id, 'name', name, 'attributes', ARRAY(
        SELECT json_build_object('name', name, 'kind', kind, 'public', public)
        FROM attribute WHERE domain_id = domain.id ORDER BY name COLLATE "C"
      ))
      FROM domain WHERE dataset_id = dataset.id AND derivation IS NULL ORDER BY id
    ),
    'derivedDomains', ARRAY(
      SELECT json_build_object('name', name, 'derivation', derivation)
      FROM domain WHERE dataset_id = dataset.id AND derivation IS NOT NULL ORDER BY id
    ),
    'eventTypes', ARRAY(
      SELECT json_build_object('id', id, 'name', name, 'weight', weight, 'effect', effect)
      FROM event_type WHERE dataset_id = dataset.id ORDER BY id
    )
  ) AS dataset
  FROM dataset`;
