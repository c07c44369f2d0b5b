//! The transposition table: pairs of slots, one kept for costly results and one for the latest.

/// What a search learned about one position. Its fields mean what the storing search says.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) value: i32,
    pub(super) best: u16,
    /// How much it would cost to find again, up to [`Entry::MAX_WORK`].
    pub(super) work: u16,
    pub(super) bound: Bound,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

/// A whole key and a packed entry. Plain integers let the system hand out untouched zero pages.
type Slot = [u64; 2];

impl Entry {
    const MAX_WORK: u64 = 0x3ff;

    fn pack(self, age: u8) -> u64 {
        u64::from(self.value as u32) << 32
            | u64::from(self.best) << 22
            | u64::from(self.work) << 12
            | (self.bound as u64) << 8
            | u64::from(age)
    }

    fn unpack(bits: u64) -> Self {
        Self {
            value: (bits >> 32) as i32,
            best: (bits >> 22 & 0x3ff) as u16,
            work: (bits >> 12 & Self::MAX_WORK) as u16,
            bound: match bits >> 8 & 3 {
                0 => Bound::Exact,
                1 => Bound::AtLeast,
                _ => Bound::AtMost,
            },
        }
    }
}

pub(super) struct Table {
    pairs: Vec<[Slot; 2]>,
    /// Counts searches, so that costly results from old ones give way.
    age: u8,
    is_used: bool,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let pairs = (bytes / size_of::<[Slot; 2]>()).clamp(1, u32::MAX as usize);
        Self {
            pairs: vec![[[0; 2]; 2]; pairs],
            age: 0,
            is_used: false,
        }
    }

    pub(super) fn clear(&mut self) {
        if std::mem::take(&mut self.is_used) {
            self.pairs.fill([[0; 2]; 2]);
        }
        self.age = 0;
    }

    pub(super) fn start_search(&mut self) {
        self.age = self.age.wrapping_add(1);
        self.is_used = true;
    }

    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.pairs.len() as u64) >> 32) as usize
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let slot = self.pairs[self.index(key)].iter().find(|s| s[0] == key)?;
        Some(Entry::unpack(slot[1]))
    }

    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let [costly, latest] = &mut self.pairs[index];
        let slot = [key, entry.pack(self.age)];
        if costly[0] == key {
            *costly = slot;
        } else if costly[1] as u8 != self.age || Entry::unpack(costly[1]).work <= entry.work {
            *latest = std::mem::replace(costly, slot);
        } else {
            *latest = slot;
        }
    }
}
