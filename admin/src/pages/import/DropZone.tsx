import { Box, Button, FileButton } from '@mantine/core';
import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { Empty } from '../../components/Empty';

export function DropZone({ busy, onFile }: { busy: boolean; onFile(file: File): void }) {
  const [over, setOver] = useState(false);
  return (
    <Box
      py="lg"
      px="sm"
      bdrs="lg"
      bg={over ? 'var(--mantine-primary-color-light)' : 'var(--canvas)'}
      bd="2px dashed var(--mantine-color-default-border)"
      data-drop-zone
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        const [file] = event.dataTransfer.files;
        if (file && !busy) onFile(file);
      }}
    >
      <Empty
        icon={FileUp}
        title="Drop a file here"
        hint="CSV, Excel, JSON or Parquet. You will see how it is read before anything is imported."
      >
        {/* A fresh input after each try lets the same file be chosen again. */}
        <FileButton key={String(busy)} onChange={(file) => file && onFile(file)}>
          {(props) => (
            <Button {...props} loading={busy}>
              Choose a file
            </Button>
          )}
        </FileButton>
      </Empty>
    </Box>
  );
}
