export interface OperationRequest {
  query: string;
  variables?: Record<string, unknown>;
  operationName?: string;
}
