import { Failure } from '../../api/Failure';

/** Returns the upload's id. It uses XMLHttpRequest because `fetch` does not say how much it has sent. */
export function uploadFile(dataset: string, file: File, onProgress: (part: number) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `/uploads?${new URLSearchParams({ dataset, name: file.name })}`);
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () =>
      request.status === 201 ? resolve(request.response.id) : reject(Failure.ofBody(request.response));
    request.send(file);
  });
}
