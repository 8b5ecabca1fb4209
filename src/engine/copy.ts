/** A deep copy of plain data, so that whoever changes a view cannot change the state behind it. */
export function copy<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copy) as Data;
  const fields = { ...data };
  for (const name in fields) fields[name] = copy(fields[name]);
  return fields;
}
