export interface EntityRef {
  domain: string;
  key: string;
}

export interface Seed extends EntityRef {
  weight: number;
}
