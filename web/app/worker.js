// A worker's side of workers.js. It runs after nimlab.js, in the same script.

let serve;
let memory;

self.host = {
  isWorker: () => true,
  onRequest: (callback) => (serve = callback),
  sendProgress: (progress) => postMessage({ progress }),
  sendReply(bytes, isLast) {
    const reply = bytes.slice();
    postMessage({ reply, isLast, memory: memory.buffer.byteLength }, [reply.buffer]);
  },
  reportPanic: (panic) => postMessage({ isBroken: true, panic }),
};

onmessage = async ({ data: module }) => {
  const started = wasm_bindgen({ module_or_path: module }).then((program) => (memory = program.memory));
  onmessage = async ({ data: { request, isCancelled } }) => {
    try {
      await started;
      serve(request, isCancelled);
    } catch (error) {
      // Usually the memory has run out.
      console.error(error);
      postMessage({ isBroken: true });
    }
  };
};
