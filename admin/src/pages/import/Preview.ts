import { graphql, type ResultOf } from '../../api/graphql';

export const PreviewQuery = graphql(`
  query ImportPreview($dataset: String!, $input: ImportInput!) {
    importPreview(dataset: $dataset, input: $input) {
      rowCount
      complete
      badRowCount
      filteredCount
      warnings
      recalled
      headerDifference
      timeZone
      layout {
        sheet
        sheets
      }
      error {
        message
        option
      }
      problems {
        message
      }
      columns {
        name
        use
        guessedRole
        valueCount
      }
      sampleRows {
        cells
        time
      }
    }
  }
`);

export type Preview = ResultOf<typeof PreviewQuery>['importPreview'];
