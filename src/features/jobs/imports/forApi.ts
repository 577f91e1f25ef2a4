import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { withFieldNames } from './withFieldNames.js';

interface Findings {
  warnings: string[];
  problems: { cause: string; message: string }[];
  headerDifference?: string | null;
  error?: { message: string } | null;
}

/** Rewords all that an import or its preview says, for a caller who has fields and no flags. */
export async function forApi<Result extends Findings>(reading: Promise<Result>): Promise<Result> {
  const result = await reading.catch((error: unknown) => {
    throw error instanceof MeanderError
      ? new MeanderError(error.code, withFieldNames(error.message), error.field)
      : error;
  });
  const { warnings, problems, headerDifference, error } = result;
  return {
    ...result,
    warnings: warnings.map(withFieldNames),
    problems: problems.map((each) => ({
      ...each,
      cause: withFieldNames(each.cause),
      message: withFieldNames(each.message),
    })),
    ...(headerDifference && { headerDifference: withFieldNames(headerDifference) }),
    ...(error && { error: { ...error, message: withFieldNames(error.message) } }),
  };
}
