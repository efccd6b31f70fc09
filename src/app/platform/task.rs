use std::sync::{Arc, Mutex};

use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Waker;

/// Work that is too long for a frame. It is plain data, since a browser must send it to a worker.
pub trait Computation: Serialize + DeserializeOwned + Send + 'static {
    fn run(self) -> Vec<u8>;
}

/// Background work with one result, which wakes the window when it is ready.
pub struct Task<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Task<T> {
    pub fn start(waker: &Waker, work: impl ConditionalSendFuture<Output = T> + 'static) -> Task<T> {
        let (task, alarm) = (Task(Arc::default()), waker.alarm());
        let result = Arc::clone(&task.0);
        let deliver = async move {
            let value = work.await;
            // Delivered first, so that the frame which the alarm brings cannot miss it.
            if let Ok(mut result) = result.lock() {
                *result = Some(value);
            }
            alarm();
        };
        AsyncComputeTaskPool::get().spawn(deliver).detach();
        task
    }

    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}
