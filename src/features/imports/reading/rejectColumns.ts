/** What a rejects file has before the row itself. A reader passes them over, so a mended one imports as it is. */
export const rejectColumns = ['rejected_line', 'rejected_because'];
