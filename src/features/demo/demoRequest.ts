/** A request to show beside a loaded demo. It holds no single quote, so a shell can take it as it is. */
export const demoRequest =
  '{ recommendInContext(dataset: "demo", user: "amber-otter", context: [{domain: "place", key: "gym"}], options: {first: 5}) { results { score entity { label } } } }';
